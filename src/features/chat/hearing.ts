import type { Seat } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { meantOption } from "../../engine/commands/typed-answer.ts";
import type { GameCommand } from "../../protocol/game-commands.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { nickKey } from "./channel.ts";

const STOP = /(?<!\p{L})(?:s+[ .-]?t+[ .-]?[oa0]+h*[ .-]?p+)+(?!\p{L})/iu;
const LETTERS = ["A", "B", "C"];
const NUMBERS = ["1", "2", "3"];

export interface Heard {
  /** In lower case and without its "!". Empty for plain talk. */
  readonly word: string;
  readonly rest: string;
}

/** Drops IRC's colours and styles, and the invisible marks that some clients add to a repeated line. */
export function hear(typed: string): Heard {
  const text = typed
    .split("\u0003")
    .map((part, index) => (index === 0 ? part : part.replace(/^\d{1,2}(?:,\d{1,2})?/, "")))
    .join("")
    .replace(/\p{Cc}|\u034F|\u{E0000}/gu, "")
    .trim();
  const [, word = "", rest = text] = /^!([a-z]+)\b[!\s]*(.*)$/is.exec(text) ?? [];
  return { word: word.toLowerCase(), rest };
}

export function meansStop({ word, rest }: Heard): boolean {
  return STOP.test(`${word} ${rest}`);
}

/** Choices go by number, unless one of them is itself such a number. */
export function labelsFor(choices: readonly string[]): readonly string[] {
  return choices.some((choice) => NUMBERS.includes(choiceKey(choice))) ? LETTERS : NUMBERS;
}

function choiceMeant(text: string, choices: readonly string[]): number | null {
  const label = labelsFor(choices).indexOf(text.replace(/^[!#(]|[.)!]+$/g, "").toUpperCase());
  return label >= 0 && label < choices.length ? label : meantOption(text, choices);
}

function decision({ word, rest }: Heard, game: GameView, seat: Seat): GameCommand | null {
  if (word === "spin" || word === "press") return { type: "press", seat };
  if (word === "walk") return { type: "walk-away", seat };
  if (word !== "pass") return null;
  const named = nickKey(rest.replace(/^(?:to\s+)?@?/i, ""));
  const receiver = game.podiums.find(
    (podium) => nickKey(podium.name) === named || String(podium.seat) === named,
  );
  return { type: "pass", seat, to: receiver?.seat };
}

/** The command that a player's line amounts to at this step. Null for talk. */
export function commandFor(heard: Heard, game: GameView, seat: Seat): GameCommand | null {
  const { word, rest } = heard;
  const { question } = game;
  if (word === "buzz") return { type: "button", seat, button: "buzzer" };
  if (game.step === "answering" && question?.buzzer === seat) {
    return (word === "" || word === "answer") && rest !== "" ? { type: "answer", seat, text: rest } : null;
  }
  if (question?.toPick.includes(seat)) {
    const meant = choiceMeant(word === "" || word === "pick" ? rest : word, question.choices ?? []);
    return meant === null ? null : { type: "pick", seat, choice: meant + 1 };
  }
  if (game.turn !== seat) return null;
  const text = `${word} ${rest}`;
  switch (game.step) {
    case "deciding":
      return decision(heard, game, seat);
    case "spinning":
      return meansStop(heard) ? { type: "button", seat, button: "stop" } : null;
    case "moving": {
      const square = Number(/\d+/.exec(text)?.[0]);
      return game.spin?.offer.includes(square) ? { type: "move", seat, square } : null;
    }
    case "choosing":
      if (/^\s*cash\b/i.test(text)) return { type: "choose", seat, reward: "cash" };
      return /^\s*(?:whammy|lose)\b/i.test(text) ? { type: "choose", seat, reward: "lose-whammy" } : null;
    default:
      return null;
  }
}
