import { at, type Random } from "../../machines/rules/basics.ts";
import { pictureChecksum } from "../../src/rig/wire/crc.ts";
import { type Contender, HOP_US, type Setting } from "./contender.ts";
import { heldBoard } from "./held-board.ts";
import { randomPath } from "./prop.ts";

/** The firmware wants a button open for 10 ms before it takes another press. */
const SETTLE_US = 11_000;
const HOPS = 20;

export function ours({ leds, delayUs }: Setting, random: Random): Contender {
  const host = heldBoard({ wiring: { leds }, delayUs });
  const checksum = pictureChecksum(Array(leds).fill(0));
  const path = randomPath(HOPS, random);
  let window = 0;
  return {
    board: host.board,
    openBuzzers() {
      host.board.run(SETTLE_US);
      window = host.openBuzzers({ ms: 1_000_000, draw: random(6) });
    },
    requestWrite: () => void host.send({ kind: "show", checksum }),
    buzzRuling() {
      const { seat, tie } = host.next("buzzed");
      if (seat === null) throw new Error("the board took no buzz");
      host.close(window);
      host.order({ kind: "lamps", seats: [] });
      return { seat, tie };
    },
    takePresses: () =>
      host.reports.splice(0).filter(({ kind }) => kind === "pressed" || kind === "buzzed").length,
    spin() {
      host.board.run(SETTLE_US);
      window = host.spin(path, { hopUs: HOP_US });
      return HOP_US;
    },
    stopRuling() {
      const { hop } = host.next("stopped");
      host.close(window);
      return at(path, hop % HOPS);
    },
  };
}
