import type { Strip } from "node-pixel";
import { at } from "../../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import { packed } from "../ring/colour.ts";
import { paintCommands } from "../wire/chunks.ts";
import { pictureChecksum } from "../wire/crc.ts";
import type { Commands, Result } from "./commands.ts";
import type { Frame } from "./link.ts";

/** An unchanged picture is shown again this often, for LEDs that lost power or took a spike. */
const HEAL_MS = 1000;

export interface OwnPainter {
  show(frame: Frame): void;
  /** A spin has the ring. Only the lamps follow the frames until it is uncovered. */
  cover(): void;
  /** A window is over, and has left the lamps, and the ring if it covered it, as it pleased. */
  uncover(): void;
}

/** node-pixel sends single LEDs. Its bytes have no checksum, so a spoiled picture is painted again with ours. */
export function ownPainter(clock: Clock, commands: Commands, strip: Strip): OwnPainter {
  let next: Frame | null = null;
  let onBoard: readonly number[] | null = null;
  let shownAt = 0;
  let covered = false;
  let cancelFrame: Cancel | null = null;
  let lamps: { readonly seats: string; readonly cancel: Cancel } | null = null;

  function lightLamps(frame: Frame): void {
    const seats = frame.lamps.flatMap((on, index) => (on ? [index + 1] : []));
    if (lamps?.seats === seats.join()) return;
    lamps?.cancel();
    lamps = { seats: seats.join(), cancel: commands.send({ kind: "lamps", seats }) };
  }

  function paint(frame: Frame): void {
    const colours = frame.leds.map(packed);
    const runs = paintCommands(colours).filter(({ first, count, colour }) =>
      onBoard ? onBoard.slice(first, first + count).some((old) => old !== colour) : true,
    );
    if (runs.length === 0 && clock.now() - shownAt < HEAL_MS) {
      frame.onShown?.();
      return;
    }
    const singles = onBoard ? runs.filter((run) => run.count === 1) : [];
    for (const { first } of singles) strip.pixel(first).color([...at(frame.leds, first)]);

    const shown = (result: Result) => {
      cancelFrame = null;
      shownAt = clock.now();
      onBoard = result === "ok" ? colours : null;
      if (result === "ok") frame.onShown?.();
      if (result === "mismatch") next ??= frame;
      paintNext();
    };
    const show = () => {
      cancelFrame = commands.send({ kind: "show", checksum: pictureChecksum(colours) }, shown);
    };
    const checked = runs.filter((run) => !singles.includes(run));
    if (checked.length > 0) cancelFrame = commands.sendAll(checked, show);
    else show();
  }

  function paintNext(): void {
    const frame = next;
    if (!frame || cancelFrame || covered) return;
    next = null;
    paint(frame);
  }

  return {
    show(frame) {
      lightLamps(frame);
      next = covered ? null : frame;
      paintNext();
    },
    cover() {
      covered = true;
      cancelFrame?.();
      cancelFrame = null;
      onBoard = null;
      next = null;
    },
    uncover() {
      covered = false;
      lamps?.cancel();
      lamps = null;
    },
  };
}
