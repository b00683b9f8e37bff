import { present, type Seat } from "../rules/basics.ts";
import { type Game, type Position, playersIn } from "../rules/position.ts";
import { seatsToPick } from "../rules/quiz.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { squaresOnOffer } from "../rules/spin.ts";
import { turnOf } from "../rules/turn.ts";
import { toSnapshot } from "./advance.ts";
import { gameChart } from "./chart.ts";
import type { GameEvent } from "./events.ts";
import type { Awaits, Offer, StepMeta } from "./offers.ts";

export interface GamePrompt {
  readonly awaited: readonly Seat[];
  readonly offers: readonly Offer[];
  /** The offer that is the plain next step. */
  readonly next: Offer | null;
}

const AWAITED: Readonly<Record<Awaits, (game: Game) => Seat[]>> = {
  everyone: (game) => playersIn(game).map((player) => player.seat),
  buzzer: (game) => [present(present(game.question).buzzer)],
  pickers: seatsToPick,
  turn: (game) => [present(turnOf(game))],
};

/** The ways to spell an event. Which of them are allowed is for the chart's guards to say. */
function spellings(type: Offer["type"], game: Game, awaited: readonly Seat[], rules: Ruleset): Offer[] {
  const choices = game.question?.choices ?? [];
  switch (type) {
    case "NEXT":
    case "SHOW_QUESTION":
    case "OPEN_BUZZERS":
    case "REVEAL":
    case "OPEN_BOARD":
      return [{ type }];
    case "TIME_UP":
      return [{ type, window: game.window }];
    case "JUDGE":
      return choices.map((choice) => ({ type, ...choice }));
    case "BUZZ":
    case "PRESS":
    case "WALK_AWAY":
    case "STOP":
      return awaited.map((seat) => ({ type, seat }));
    case "ANSWER":
      return awaited.flatMap((seat) =>
        [null, ...choices.map(({ text }) => text)].map((said) => ({ type, seat, said })),
      );
    case "PICK":
      return awaited.flatMap((seat) => choices.map((_, index) => ({ type, seat, choice: index + 1 })));
    case "PASS":
      return awaited.flatMap((seat) => game.players.map((to) => ({ type, seat, to: to.seat })));
    case "MOVE":
      return awaited.flatMap((seat) => squaresOnOffer(rules, game).map((square) => ({ type, seat, square })));
    case "CHOOSE":
      return awaited.flatMap((seat) =>
        (["cash", "lose-whammy"] as const).map((reward) => ({ type, seat, reward })),
      );
  }
}

/** Who is awaited and what may be done: what the step declares, less what the chart's guards refuse. */
export function promptOf(rules: Ruleset, position: Position): GamePrompt {
  const meta: StepMeta = gameChart.getStateNodeById(position.step).meta ?? { offers: [] };
  const awaited = meta.awaits ? AWAITED[meta.awaits](position) : [];
  const snapshot = toSnapshot(rules, position);
  const offers = meta.offers
    .flatMap((type) => spellings(type, position, awaited, rules))
    // No guard looks at a draw.
    .filter((offer) => snapshot.can(offer as GameEvent));
  return { awaited, offers, next: offers.find(({ type }) => meta.next?.includes(type)) ?? null };
}
