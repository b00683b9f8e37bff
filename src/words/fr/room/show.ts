import type { showWords as english } from "../../en/room/show.ts";
import { money, number, plural } from "../grammar.ts";
import { prizeWords } from "./prizes.ts";

export const showWords: typeof english = {
  number,
  money,
  unit: "points",
  points: (count) => plural(count, "# point", "# points"),
  prizes: prizeWords,
  builtInIsEnglish: "Les questions fournies sont en anglais.",
  seat: (seat) => `Place ${seat}`,
  spins: (count) => plural(count, "# lancer", "# lancers"),
  spinsCut: (count) => `Le temps presse : ${plural(count, "# lancer", "# lancers")} en moins.`,
  questionsCut: (count) => `Le temps presse : ${plural(count, "# question", "# questions")} en moins.`,
  whammy: "Whammy",
  whammies: (count) => plural(count, "# Whammy", "# Whammys"),
  // A new name may have any gender, so no sentence gives the Whammy an article.
  renameWhammy: (sentence, name, several) =>
    sentence.replace(/\bWhammy(s?)\b/g, (_, ending) =>
      ending
        ? several || name.replace(/(?:[ae]u|[^sxz])$/, (end) => `${end}${end.length > 1 ? "x" : "s"}`)
        : name,
    ),
  withSpin: (face) => `${face} + un lancer`,
  prizeWorth: (name, value) => `${name} (${value})`,
  addAOne: "Un 1 devant",
  double: "Gains doublés",
  cashOrLoseWhammy: (amount) => `${amount} ou 1 Whammy en moins`,
  moves: {
    "big-bucks": "Gros lot",
    "back-two": "Recule de deux",
    "advance-two": "Avance de deux",
    across: "En face",
    "move-one": "Case voisine",
    "pick-corner": "Choisis un coin",
  },
};
