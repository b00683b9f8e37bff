import type { Face, Move } from "../../../machines/rules/ruleset.ts";

const MOVES: readonly Move[] = ["big-bucks", "back-two", "advance-two", "across", "move-one", "pick-corner"];

export const FACE_EXAMPLES = `500, 500+, W, prize, add-a-one, double, double+, 2000-or-lose-whammy, ${MOVES.join(", ")}`;

/** Reads a face as a ruleset writes it. Null when the text is no face. */
export function parseFace(typed: string): Face | null {
  const text = typed.trim().toLowerCase();
  const move = MOVES.find((name) => name === text);
  if (move) return { kind: "move", move };
  if (text === "w" || text === "whammy") return { kind: "whammy" };
  if (text === "prize" || text === "add-a-one") return { kind: text };
  if (text === "double" || text === "double+") return { kind: "double", spin: text.endsWith("+") };
  const [, digits, rest] = /^(\d{1,9})(\+|-or-lose-whammy|)$/.exec(text) ?? [];
  if (digits === undefined) return null;
  const amount = Number(digits);
  return rest === "-or-lose-whammy"
    ? { kind: "cash-or-lose-whammy", amount }
    : { kind: "cash", amount, spin: rest === "+" };
}

export function faceText(face: Face): string {
  switch (face.kind) {
    case "cash":
      return `${face.amount}${face.spin ? "+" : ""}`;
    case "double":
      return face.spin ? "double+" : "double";
    case "whammy":
      return "W";
    case "move":
      return face.move;
    case "cash-or-lose-whammy":
      return `${face.amount}-or-lose-whammy`;
    case "prize":
    case "add-a-one":
      return face.kind;
  }
}
