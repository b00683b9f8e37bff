import { at } from "../../../machines/rules/basics.ts";
import { DIGITS_PER_DISPLAY } from "../../protocol/score-line.ts";
import type { Cancel } from "../../system/clock.ts";
import { segmentsOf } from "../extras/segments.ts";
import type { ScoreDisplays } from "../wiring.ts";
import type { Commands } from "./commands.ts";

/** From the MAX7219's datasheet. Registers 1 to 8 are the digits, from the right on the usual module. */
const [DECODE_MODE, INTENSITY, SCAN_LIMIT, SHUTDOWN, DISPLAY_TEST] = [0x9, 0xa, 0xb, 0xc, 0xf];

export interface OwnDisplays {
  show(lines: readonly string[]): void;
  /** Writes the next register again. A module cannot be read, and noise or a dip in power can change any. */
  heal(): void;
}

export function ownDisplays(commands: Commands, { modules, brightness }: ScoreDisplays): OwnDisplays {
  const sent = new Map<number, { readonly values: readonly number[]; readonly cancel: Cancel }>();
  const forAll = (value: number) => Array<number>(modules).fill(value);
  let healed = 0;

  function send(register: number, values: readonly number[]): void {
    sent.get(register)?.cancel();
    sent.set(register, { values, cancel: commands.send({ kind: "digits", register, values }) });
  }

  function write(register: number, values: readonly number[]): void {
    if (sent.get(register)?.values.join() !== values.join()) send(register, values);
  }

  return {
    show(lines) {
      const displays = Array.from({ length: modules }, (_, module) => segmentsOf(lines[module] ?? ""));
      write(DISPLAY_TEST, forAll(0));
      write(DECODE_MODE, forAll(0));
      write(SCAN_LIMIT, forAll(DIGITS_PER_DISPLAY - 1));
      write(INTENSITY, forAll(brightness - 1));
      for (let place = 0; place < DIGITS_PER_DISPLAY; place++) {
        write(
          DIGITS_PER_DISPLAY - place,
          displays.map((digits) => at(digits, place)),
        );
      }
      write(SHUTDOWN, forAll(1));
    },
    heal() {
      const next = [...sent][healed++ % sent.size];
      if (next) commands.sendOnce({ kind: "digits", register: next[0], values: next[1].values });
    },
  };
}
