import { at, type Random, shuffled } from "../../machines/rules/basics.ts";
import { SQUARES } from "../../machines/rules/squares.ts";
import { pictureChecksum } from "../../src/rig/wire/crc.ts";
import { PIN_MODES } from "../../src/rig/wire/messages.ts";
import { type Contender, HOP_US, type Setting } from "./contender.ts";
import { type HeldBoard, heldBoard } from "./held-board.ts";
import { EFFECT_PIN, randomPath, THREE_SEATS } from "./prop.ts";

/** The firmware wants a button open for 10 ms before it takes another press. */
const SETTLE_US = 11_000;
const HOPS = 8;
const TIE_DRAWS = 60;
/** From sending a row of digits until shortly before the board shifts it out. */
const DIGITS_DUE_US = 3100;

/** Keeps the piezo changing its note, the displays changing and the effect switching. */
function busyExtras(host: HeldBoard, random: Random) {
  const notes = () => Array.from({ length: 8 }, () => ({ hz: 500 + random(4000), centiseconds: 1 }));
  const values = () => Array.from({ length: 6 }, () => random(256));
  return {
    play: () => host.order({ kind: "tune", notes: notes() }),
    write() {
      host.send({ kind: "digits", register: 1 + random(8), values: values() });
      host.send({ kind: "spare", pin: EFFECT_PIN, mode: PIN_MODES.OUTPUT, value: random(2) });
    },
  };
}

export function ours({ leds, delayUs, build = THREE_SEATS }: Setting, random: Random): Contender {
  const six = build === THREE_SEATS ? undefined : build;
  const host = heldBoard({ wiring: { leds }, delayUs, six });
  const extras = build.extras && busyExtras(host, random);
  const checksum = pictureChecksum(Array(leds).fill(0));
  const path = randomPath(HOPS, random);
  let whammies: number[][] = [];
  let window = 0;
  return {
    board: host.board,
    build,
    openBuzzers() {
      host.board.run(SETTLE_US);
      window = host.openBuzzers({ ms: 1_000_000, draw: random(TIE_DRAWS) });
      extras?.play();
    },
    keepBusy() {
      if (!extras) return;
      extras.write();
      host.board.run(DIGITS_DUE_US);
    },
    requestWrite() {
      host.send({ kind: "show", checksum });
      extras?.write();
    },
    buzzRuling() {
      const { seat, tie } = host.next(six ? "buzzedSix" : "buzzed");
      if (seat === null) throw new Error("the board took no buzz");
      host.close(window);
      host.order({ kind: "lamps", seats: [] });
      return { seat, tie };
    },
    takePresses: () =>
      host.reports.splice(0).filter(({ kind }) => kind === "pressed" || kind.startsWith("buzzed")).length,
    spin(seat) {
      host.board.run(SETTLE_US);
      // The faces change at every hop, so that every change of square is one of face too.
      whammies = extras
        ? path.map(() =>
            shuffled(SQUARES, random)
              .slice(0, 6)
              .sort((a, b) => a - b),
          )
        : [];
      const terms = { seat, hopUs: HOP_US };
      window = extras ? host.spinFaces(path, whammies, terms) : host.spin(path, terms);
      if (extras) host.board.at(host.board.nowUs() + random(HOP_US), extras.write);
      return HOP_US;
    },
    stopRuling() {
      const { hop } = host.next("stopped");
      host.close(window);
      return { square: at(path, hop % HOPS), whammies: whammies[hop % HOPS] ?? [] };
    },
  };
}
