import { money, number, plural } from "../grammar.ts";
import { prizeWords } from "./prizes.ts";

/** The show's own words, for every page. */
export const showWords = {
  number,
  money,
  /** The unit "points" of the shipped rulesets. */
  unit: "points",
  points: (count: number): string => plural(count, "# point", "# points"),
  prizes: prizeWords,
  builtInIsEnglish: "The built-in questions are in English.",
  seat: (seat: number): string => `Seat ${seat}`,
  spins: (count: number): string => plural(count, "# spin", "# spins"),
  spinsCut: (count: number): string =>
    `Time is short, so ${plural(count, "# spin is", "# spins are")} left out.`,
  questionsCut: (count: number): string =>
    `Time is short, so ${plural(count, "# question is", "# questions are")} left out.`,
  whammy: "Whammy",
  whammies: (count: number): string => plural(count, "# Whammy", "# Whammies"),
  /** Puts a show's own name for the Whammy into any sentence of this language. `plural` is empty if it is regular. */
  renameWhammy: (sentence: string, name: string, plural: string): string =>
    sentence.replace(/\b(a )?Whamm(y|ies)\b/g, (_, article: string | undefined, ending: string) => {
      if (ending === "ies")
        return (
          plural ||
          name
            .replace(/(?<=[^aeiou])y$/, "ie")
            .replace(/(s|x|z|ch|sh)$/, "$1e")
            .concat("s")
        );
      return article ? `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}` : name;
    }),
  withSpin: (face: string): string => `${face} + a spin`,
  prizeWorth: (name: string, value: string): string => `${name} (${value})`,
  addAOne: "Add-A-One",
  double: "Double Your Money",
  cashOrLoseWhammy: (amount: string): string => `${amount} or Lose One Whammy`,
  moves: {
    "big-bucks": "Big Bucks",
    "back-two": "Back Two",
    "advance-two": "Advance Two",
    across: "Across the Board",
    "move-one": "Move One",
    "pick-corner": "Pick a Corner",
  },
};
