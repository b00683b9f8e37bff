import type { BracketView, HeatView } from "../../../protocol/heats.ts";
import { finalOf, heatWith } from "../../shared/bracket.ts";

/** Past these, a name cannot be read from the back of a hall. A heat takes a row for its title, and one a place. */
const MOST_ROWS = 20;
const MOST_COLUMNS = 4;
/** The space below a heat, in rows. */
const GAP_ROWS = 0.4;

export interface Branch {
  readonly heat: HeatView;
  readonly from: readonly Branch[];
  readonly rows: number;
  readonly columns: number;
}

/** The whole tree from the round in play on, or else that round alone, a page at a time. */
export type Layout =
  | { readonly tree: Branch }
  | { readonly pages: readonly (readonly HeatView[])[]; readonly rows: number; readonly columns: number };

const rowsOf = ({ places }: HeatView): number => 1 + places.length + GAP_ROWS;

function branchOf(bracket: BracketView, heat: HeatView, firstRound: number): Branch {
  const feeders = heat.from.flatMap((id) => heatWith(bracket, id) ?? []);
  const from = feeders
    .filter(({ round }) => round >= firstRound)
    .map((each) => branchOf(bracket, each, firstRound));
  return {
    heat,
    from,
    rows: Math.max(
      rowsOf(heat),
      from.reduce((sum, { rows }) => sum + rows, 0),
    ),
    columns: 1 + Math.max(0, ...from.map(({ columns }) => columns)),
  };
}

export function roundInPlay(bracket: BracketView): number {
  return (heatWith(bracket, bracket.next) ?? finalOf(bracket)).round;
}

/** Earlier rounds are shown for as long as they fit. */
export function layoutOf(bracket: BracketView): Layout {
  const round = roundInPlay(bracket);
  const trees = Array.from({ length: round }, (_, index) => branchOf(bracket, finalOf(bracket), index + 1));
  const tree = trees.find(({ rows, columns }) => rows <= MOST_ROWS && columns <= MOST_COLUMNS);
  if (tree) return { tree };
  const heats = bracket.heats.filter((heat) => heat.round === round);
  const heatRows = Math.max(...heats.map(rowsOf));
  const pageCount = Math.ceil(heats.length / (Math.floor(MOST_ROWS / heatRows) * MOST_COLUMNS));
  const perPage = Math.ceil(heats.length / pageCount);
  const down = Math.ceil(perPage / MOST_COLUMNS);
  return {
    pages: Array.from({ length: pageCount }, (_, page) => heats.slice(page * perPage, (page + 1) * perPage)),
    rows: down * heatRows,
    columns: Math.ceil(perPage / down),
  };
}
