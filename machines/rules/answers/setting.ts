import { type Token, tokensOf } from "./tokens.ts";
import * as known from "./vocabulary.ts";

/** One typed answer beside one option. */
export interface Pair {
  readonly typed: string;
  readonly option: string;
  readonly given: readonly Token[];
  readonly wanted: readonly Token[];
  readonly setting: Setting;
}

/** What the question and its options allow. */
export interface Setting {
  readonly question: string;
  readonly asked: ReadonlySet<string>;
  /** The words that name what is asked for. */
  readonly askedFor: ReadonlySet<string>;
  readonly optionWords: ReadonlySet<string>;
  /** The words that every option has, and that so tell none from another. */
  readonly commonWords: ReadonlySet<string>;
  readonly mayBeASlip: (word: string) => boolean;
}

const wordsOf = (text: string): string[] => tokensOf(text).map((token) => token.text);

export function settingOf(question: string, options: readonly string[]): Setting {
  const asked = new Set(wordsOf(question));
  const lists = options.map(wordsOf);
  const isSpelling = known.ASKS_FOR_SPELLING.test(question);
  return {
    question,
    asked,
    askedFor: new Set(wordsOf(known.ASKED_FOR.exec(question)?.[1] ?? "")),
    optionWords: new Set(lists.flat()),
    commonWords: new Set(
      lists.length > 2 ? lists.reduce((all, list) => all.filter((word) => list.includes(word))) : [],
    ),
    // A word from the question is meant as it stands: "wolf" is not the plural of wolf.
    mayBeASlip: (word) => !isSpelling && !asked.has(word),
  };
}
