import type { Square } from "../../../machines/rules/basics.ts";
import { HOPS_PER_CHUNK, SETS_PER_CHUNK, SQUARES_PER_CHUNK, type WireCommandOf } from "./messages.ts";

/** A square's LEDs: `count` of them from `first` upwards, going on from LED 0 past the ring's end. */
export type LedRun = WireCommandOf<"squares">["runs"][number];

function chunked<Item, Chunk>(
  items: readonly Item[],
  size: number,
  make: (start: number, part: Item[]) => Chunk,
): Chunk[] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    make(index * size, items.slice(index * size, (index + 1) * size)),
  );
}

/** The commands that load a schedule. The `spin` that follows carries `crc16(schedule)`. */
export function scheduleCommands(schedule: readonly Square[]): WireCommandOf<"schedule">[] {
  return chunked(schedule, HOPS_PER_CHUNK, (firstHop, squares) => ({ kind: "schedule", firstHop, squares }));
}

/** The commands that load each set's Whammies. The `spinFaces` that follows carries `spinChecksum`. */
export function facesCommands(sets: readonly (readonly Square[])[]): WireCommandOf<"faces">[] {
  return chunked(sets, SETS_PER_CHUNK, (firstSet, whammies) => ({ kind: "faces", firstSet, whammies }));
}

/** The commands that say which LEDs belong to squares 1, 2, 3 and so on. */
export function squaresCommands(allRuns: readonly LedRun[]): WireCommandOf<"squares">[] {
  return chunked(allRuns, SQUARES_PER_CHUNK, (start, runs) => ({
    kind: "squares",
    firstSquare: start + 1,
    runs,
  }));
}

/** The commands that paint a whole picture, one for each run of a colour. */
export function paintCommands(colours: readonly number[]): WireCommandOf<"paint">[] {
  const starts = colours.flatMap((colour, first) =>
    colour === colours[first - 1] ? [] : [{ first, colour }],
  );
  return starts.map(({ first, colour }, index) => ({
    kind: "paint",
    first,
    count: (starts[index + 1]?.first ?? colours.length) - first,
    colour,
  }));
}
