import { createSocket, type Socket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { networkInterfaces } from "node:os";

/** UDP over IPv4. */
export interface Network {
  /** A name's address. */
  resolve(host: string): Promise<string>;
  socket(): Socket;
  /** Whether an address is this computer's. */
  isOwn(address: string): boolean;
}

export const systemNetwork: Network = {
  resolve: async (host) => (await lookup(host, { family: 4 })).address,
  socket: () => createSocket("udp4"),
  isOwn: (address) =>
    address.startsWith("127.") ||
    Object.values(networkInterfaces()).some((own) => own?.some((each) => each.address === address)),
};
