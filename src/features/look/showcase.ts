import { isDeepStrictEqual } from "node:util";
import { openingPosition } from "../../../machines/rules/position.ts";
import { shownBoard } from "../../../machines/rules/prizes.ts";
import type { ListedPrize, Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Showcase } from "../../protocol/look.ts";
import { samePrize } from "../../protocol/plain-look.ts";

const dearestFirst = (prizes: readonly ListedPrize[]): ListedPrize[] =>
  prizes.toSorted((a, b) => b.value - a.value);

/** Add-A-One and Double turn into a prize face. */
const givesPrizes = ({ squares }: Ruleset["rounds"][number]): boolean =>
  squares.flat().some(({ kind }) => kind === "prize" || kind === "add-a-one" || kind === "double");

/** `rules` has the stock that is left. The last round's board is the richer, and shows its best prizes. */
function showcaseOf(rules: Ruleset): Showcase {
  const prizes = dearestFirst(rules.rounds.filter(givesPrizes).flatMap((round) => round.prizes));
  const rounds = rules.rounds.map((round) => ({ ...round, prizes: dearestFirst(round.prizes) }));
  return {
    board: shownBoard({ ...rules, rounds }, { ...openingPosition(rules, []), round: rules.rounds.length }),
    unit: rules.unit,
    prizes: prizes
      .filter(({ name }, index) => index === prizes.findIndex((other) => samePrize(other.name, name)))
      .map(({ name, value, stock }) => ({ name, value, inStock: stock !== 0 })),
    hasQuestions: rules.rounds.some((round) => round.questions > 0),
  };
}

export interface NextShowcase {
  view(): Showcase;
  /** Call it when the host's view changes: new rules or stock are news for the attract screen too. */
  reconsider(): void;
}

export function openShowcase(port: ShowPort, nextRules: () => Ruleset): NextShowcase {
  let last: { rules: Ruleset; showcase: Showcase } | null = null;
  let announced = view();
  function view(): Showcase {
    const rules = nextRules();
    if (!last || !isDeepStrictEqual(rules, last.rules)) last = { rules, showcase: showcaseOf(rules) };
    return last.showcase;
  }
  return {
    view,
    reconsider() {
      if (port.game() || announced === view()) return;
      announced = view();
      port.viewChanged("all");
    },
  };
}
