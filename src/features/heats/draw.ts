import { at } from "../../../machines/rules/basics.ts";
import { type Heat, type Heats, onwardFrom, standingsOf, UNPLAYED, withHeat } from "./bracket.ts";

export interface Seats {
  readonly seats: number;
  readonly finalSeats: number;
}

/** A way into a round: a contestant, or a heat's winner. */
interface Line {
  readonly source: Pick<Heat, "entered" | "from">;
  readonly byes: number;
}

/** As few groups as there can be, as equal as they can be. A bye goes to a line that has had the fewest. */
function grouped(lines: readonly Line[], seats: number): Line[][] {
  const count = Math.ceil(lines.length / seats);
  const sizes = Array.from({ length: count }, (_, index) => Math.ceil((lines.length - index) / count));
  if (sizes.at(-1) === 1) {
    // Only pairs leave one over, so each group begins at an even place.
    const byes = sizes.map((_, index) => at(lines, index * 2).byes);
    sizes.splice(byes.lastIndexOf(Math.min(...byes)), 0, at(sizes.splice(-1), 0));
  }
  const rest = [...lines];
  return sizes.map((size) => rest.splice(0, size));
}

/** Round after round, until those who are left fit the final. */
export function drawHeats(contestants: readonly number[], { seats, finalSeats }: Seats): Heats {
  const heats: Heat[] = [];
  let lines: Line[] = contestants.map((one) => ({ source: { entered: [one], from: [] }, byes: 0 }));
  for (let round = 1; lines.length > 1; round++) {
    lines = (lines.length <= finalSeats ? [lines] : grouped(lines, Math.min(seats, lines.length - 1))).map(
      (group) => {
        const id = heats.length + 1;
        const entered = group.flatMap(({ source }) => source.entered);
        heats.push({ ...UNPLAYED, id, round, entered, from: group.flatMap(({ source }) => source.from) });
        const byes = Math.max(...group.map((line) => line.byes)) + Number(group.length === 1);
        return { source: { entered: [], from: [id] }, byes };
      },
    );
  }
  return heats;
}

const present = ({ entered, absent }: Heat): number[] => entered.filter((one) => !absent.includes(one));

/** The seat of an earlier heat's winner is never given away, since that heat may be played again. */
export function spareSeats(heats: Heats, heat: Heat, { seats, finalSeats }: Seats): number {
  return (heat === heats.at(-1) ? finalSeats : seats) - heat.from.length - present(heat).length;
}

/** The last who was drawn for a full heat, or else the last winner to come, plays the late entry for the seat. */
function withQualifier(heats: Heats, full: Heat, late: number): Heats {
  const id = Math.max(...heats.map((heat) => heat.id)) + 1;
  const rivals = present(full).slice(-1);
  const from = rivals.length > 0 ? [] : full.from.slice(-1);
  const coming = standingsOf(heats).find(({ heat }) => from.includes(heat.id))?.through ?? [];
  const absent = full.absent.filter((one) => coming.includes(one));
  const qualifier = {
    ...UNPLAYED,
    id,
    round: full.round,
    qualifier: true,
    entered: [...rivals, late],
    from,
    absent,
  };
  const fed = {
    ...full,
    entered: full.entered.filter((one) => !rivals.includes(one)),
    from: [...full.from.filter((other) => !from.includes(other)), id],
    absent: full.absent.filter((one) => !absent.includes(one)),
  };
  return heats.toSpliced(heats.indexOf(full), 1, qualifier, fed);
}

/** A late entry joins the earliest round that has a game to come. Null when every game has begun. */
export function withLateEntry(
  heats: Heats,
  late: number,
  seats: Seats,
  hasBegun: (heat: Heat) => boolean,
): Heats | null {
  const open = standingsOf(heats).filter(({ heat }) => !onwardFrom(heats, heat.id).some(hasBegun));
  const toPlay = open.filter(({ through }) => !through);
  const round = Math.min(...(toPlay.length > 0 ? toPlay : open).map(({ heat }) => heat.round));
  const choices = open.map(({ heat }) => heat).filter((heat) => heat.round === round);
  const spare = (heat: Heat): number => spareSeats(heats, heat, seats);
  const [roomy] = choices.filter((heat) => spare(heat) > 0).toSorted((a, b) => spare(b) - spare(a));
  if (roomy) return withHeat(heats, roomy.id, ({ entered }) => ({ entered: [...entered, late] }));
  const full = choices.findLast((heat) => !heat.qualifier && present(heat).length > 0) ?? choices.at(-1);
  return full ? withQualifier(heats, full, late) : null;
}
