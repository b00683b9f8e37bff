import { USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { CORRECTABLE } from "../../../machines/rules/corrections.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { faceKey } from "../../../machines/rules/squares.ts";
import type { Play } from "../../protocol/play.ts";

export interface SheetHead {
  /** A shipped ruleset's name, or a file beside the sheet. */
  readonly rules: string;
  readonly ties: Ruleset["ties"];
  readonly names: readonly string[];
}

/** Quotes only what would otherwise be read as something else. */
function word(text: string): string {
  return /^[^\s"#,]+(?: [^\s"#,]+)*$/.test(text) ? text : JSON.stringify(text);
}

function spinLine({ seat, path, won, soldOut, reward }: Extract<Play, { kind: "spin" }>): string {
  const line = `spin ${seat} ${path.map(({ square, face }) => faceKey(square, face)).join(" ")}`;
  if (won.kind === "prize") return `${line}=${won.value} ${JSON.stringify(won.name)}`;
  if (won.kind === "cash" && soldOut) return `${line}=${won.amount} cash`;
  return won.kind === "cash-or-lose-whammy" ? `${line} ${reward ?? "cash"}` : line;
}

function settings(values: readonly (readonly [string, unknown])[]): string {
  return values.flatMap(([key, value]) => (value === undefined ? [] : [` ${key}=${value}`])).join("");
}

function lineOf(play: Play): string {
  switch (play.kind) {
    case "question":
      return `question ${play.outcomes.join(" ")}`;
    case "order":
      return `order ${play.seats.join(" ")}`;
    case "spin":
      return spinLine(play);
    case "pass":
      return `pass ${play.seat} to ${play.to}`;
    case "stop":
      return `stop ${play.seat}`;
    case "correct":
      return `correct ${play.seat}${settings(CORRECTABLE.map((field) => [field, play[field]]))}${play.now ? " now" : ""}`;
    case "trim":
      return `trim${settings([
        ["questions", play.questions],
        ["spins", play.spins],
      ])}`;
  }
}

export function writeSheet(head: SheetHead, plays: readonly Play[]): string {
  // Without a lot the order goes without saying, unless a change comes next that must not alter it.
  const needed = plays.filter((play, index) => {
    const next = plays.slice(index + 1, index + 2).map(({ kind }) => kind);
    return play.kind !== "order" || head.ties === "lot" || next.includes("correct") || next.includes("trim");
  });
  const lines = [
    `rules ${word(head.rules)}`,
    ...(head.names.length === USUAL_SEATS ? [] : [`seats ${head.names.length}`]),
    `players ${head.names.map(word).join(", ")}`,
    ...needed.map(lineOf),
  ];
  return `${lines.join("\n")}\n`;
}
