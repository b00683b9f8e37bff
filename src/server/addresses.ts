import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { NetworkAddress } from "../protocol/phones.ts";

type Adapters = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const VIRTUAL_ADAPTER =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|tailscale)|vmware|virtual|vpn/i;
const WIRELESS_ADAPTER = /^(wl|ap\d|wi-?fi)/i;
const PRIVATE_ADDRESS = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** What an adapter gives itself when no router answers. */
const SELF_ASSIGNED_ADDRESS = /^169\.254\./;

function likelihood({ address, adapter }: NetworkAddress): number {
  if (VIRTUAL_ADAPTER.test(adapter) || SELF_ASSIGNED_ADDRESS.test(address)) return 0;
  return 1 + 2 * Number(PRIVATE_ADDRESS.test(address)) + Number(WIRELESS_ADAPTER.test(adapter));
}

/** The addresses that a phone might reach, the likeliest first. IPv6 ones are too long to type. */
export function rankAddresses(adapters: Adapters): NetworkAddress[] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) =>
      infos
        .filter((info) => info.family === "IPv4" && !info.internal)
        .map(({ address }) => ({ address, adapter })),
    )
    .sort((a, b) => likelihood(b) - likelihood(a));
}

export function networkAddresses(): NetworkAddress[] {
  try {
    return rankAddresses(networkInterfaces());
  } catch {
    // Some sandboxes forbid the question. The show still runs on this computer.
    return [];
  }
}
