import { meantOption } from "../../../machines/rules/answers/judge.ts";
import type { Seat } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { Command } from "../../protocol/commands.ts";
import { offeredTo, type Prompt } from "../../protocol/prompt.ts";
import type { Words } from "../../words/catalogues.ts";
import { nickKey } from "./channel.ts";

const LETTERS = ["A", "B", "C"];
const NUMBERS = ["1", "2", "3"];

export interface Heard {
  /** In lower case and without its "!". Empty for plain talk. */
  readonly word: string;
  readonly rest: string;
}

/** As an East Asian keyboard types Latin letters. Other compatibility forms, such as ², mean something. */
const FULL_WIDTH = /[\u3000\uFF01-\uFF5E]/g;

/** A line may begin by naming the bot. Twitch begins a reply with the name of whoever is replied to. */
function unaddressed(text: string, botNick: string): string {
  const [, sign, nick = "", rest = ""] = /^(@?)([^\s:,]+)[\s:,]+(.+)$/s.exec(text) ?? [];
  return nickKey(nick) === nickKey(botNick) || (sign && rest.startsWith("!")) ? rest : text;
}

/** Drops IRC's colours and styles, and the invisible marks that some clients add to a repeated line. */
export function hear(typed: string, botNick: string): Heard {
  const plain = typed
    .split("\u0003")
    .map((part, index) => (index === 0 ? part : part.replace(/^\d{1,2}(?:,\d{1,2})?/, "")))
    .join("")
    .replace(/\p{Cc}|\u034F|\u{E0000}/gu, "")
    .replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"))
    .trim();
  const text = unaddressed(plain, botNick);
  const [, word = "", rest = text] = /^!(\p{L}+)(?!\d)[!\s]*(.*)$/su.exec(text) ?? [];
  return { word: word.toLowerCase(), rest };
}

export function meansStop(words: Words, { word, rest }: Heard): boolean {
  return words.hearing.stop.test(`${word} ${rest}`);
}

/** Whether a line begins with one of the "!" words for something. */
export function asksFor(words: Words, { word }: Heard, what: keyof Words["hearing"]["commands"]): boolean {
  return words.hearing.commands[what].includes(word);
}

/** Choices go by number, unless one of them is itself such a number. */
export function labelsFor(choices: readonly string[]): readonly string[] {
  return choices.some((choice) => NUMBERS.includes(choiceKey(plainText(choice)))) ? LETTERS : NUMBERS;
}

/** A choice's label, its text, or both if they agree. */
function choiceMeant(words: Words, line: string, choices: readonly string[]): number | null {
  const labels = labelsFor(choices).slice(0, choices.length);
  const read = (text: string): number | null => {
    const [, label = "", rest = ""] = /^[!#([]?(\w)(?:[\s.:)\]!?-]+(.*))?$/s.exec(text) ?? [];
    const labelled = labels.indexOf(label.toUpperCase());
    const isLabelled = labelled >= 0 && (rest === "" || meantOption(rest, choices) === labelled);
    return isLabelled ? labelled : null;
  };
  const bare = line.replace(words.hearing.aroundAPick, "");
  return read(line) ?? meantOption(line, choices) ?? read(bare) ?? meantOption(bare, choices);
}

/** A move that is not on offer is sent all the same, so that its refusal tells the player why. */
function decision(words: Words, heard: Heard, { seat, names }: Speaker): Command | null {
  if (asksFor(words, heard, "spin")) return { type: "press", seat };
  if (asksFor(words, heard, "walk")) return { type: "walk-away", seat };
  if (!asksFor(words, heard, "pass")) return null;
  const named = nickKey(heard.rest.replace(words.hearing.passTo, "").replace(/^@/, ""));
  const receiver = names.findIndex((name, index) => nickKey(name) === named || String(index + 1) === named);
  return { type: "pass", seat, to: receiver + 1 || undefined };
}

export interface Speaker {
  readonly seat: Seat;
  readonly prompt: Prompt | null;
  /** Every seat's. */
  readonly names: readonly string[];
  /** Those on show. */
  readonly choices: readonly string[];
}

/** The option that a player's line chooses. Null for talk. */
export function commandFor(words: Words, heard: Heard, speaker: Speaker): Command | null {
  const { seat, prompt, choices } = speaker;
  const { word, rest } = heard;
  const options = offeredTo(prompt, seat);
  const isAwaited = prompt?.awaited.includes(seat);
  const buzzes = asksFor(words, heard, "buzz");
  if (isAwaited && (prompt?.typed || options[0]?.type === "answer"))
    return (word === "" || buzzes || asksFor(words, heard, "answer")) && rest !== ""
      ? { type: "answer", seat, text: rest }
      : null;
  // Also too early, when it costs a lockout as at a podium.
  if (buzzes) return { type: "button", seat, button: "buzzer" };
  if (!isAwaited) return null;
  if (options[0]?.type === "press") return decision(words, heard, speaker);
  const text = `${word} ${rest}`;
  const isMeant = (option: Command): boolean => {
    switch (option.type) {
      case "pick":
        return (
          choiceMeant(words, word === "" || asksFor(words, heard, "pick") ? rest : word, choices) ===
          option.choice - 1
        );
      case "button":
        return option.button === "stop" && meansStop(words, heard);
      case "move":
        return Number(/\d+/.exec(text)?.[0]) === option.square;
      case "choose":
        return words.hearing.rewards[option.reward].test(text);
      default:
        return false;
    }
  };
  return options.find(isMeant) ?? null;
}
