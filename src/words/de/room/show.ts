import type { showWords as english } from "../../en/room/show.ts";
import { money, number, plural } from "../grammar.ts";
import { prizeWords } from "./prizes.ts";

export const showWords: typeof english = {
  number,
  money,
  unit: "Punkte",
  points: (count) => plural(count, "# Punkt", "# Punkte"),
  prizes: prizeWords,
  builtInIsEnglish: "Die mitgelieferten Fragen sind auf Englisch.",
  seat: (seat) => `Platz ${seat}`,
  spins: (count) => plural(count, "# Dreh", "# Drehs"),
  spinsCut: (count) => `Die Zeit ist knapp, darum ${plural(count, "entfällt # Dreh", "entfallen # Drehs")}.`,
  questionsCut: (count) =>
    `Die Zeit ist knapp, darum ${plural(count, "entfällt # Frage", "entfallen # Fragen")}.`,
  whammy: "Whammy",
  whammies: (count) => plural(count, "# Whammy", "# Whammys"),
  // A new name may have any gender, so no sentence gives the Whammy an article.
  renameWhammy: (sentence, name, several) =>
    sentence.replace(/\bWhammy(s?)\b/g, (_, ending) =>
      ending ? several || name.replace(/[^sxzß]$/, (last) => `${last}${last === "e" ? "n" : "s"}`) : name,
    ),
  withSpin: (face) => `${face} + ein Dreh`,
  prizeWorth: (name, value) => `${name} (${value})`,
  addAOne: "Eins davor",
  double: "Alles doppelt",
  cashOrLoseWhammy: (amount) => `${amount} oder 1 Whammy weg`,
  moves: {
    "big-bucks": "Großes Geld",
    "back-two": "Zwei zurück",
    "advance-two": "Zwei vor",
    across: "Quer rüber",
    "move-one": "Eins weiter",
    "pick-corner": "Ecke wählen",
  },
};
