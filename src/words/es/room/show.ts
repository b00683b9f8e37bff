import type { showWords as english } from "../../en/room/show.ts";
import { money, number, plural } from "../grammar.ts";
import { prizeWords } from "./prizes.ts";

export const showWords: typeof english = {
  number,
  money,
  unit: "puntos",
  points: (count) => plural(count, "# punto", "# puntos"),
  prizes: prizeWords,
  builtInIsEnglish: "Las preguntas incluidas están en inglés.",
  seat: (seat) => `Puesto ${seat}`,
  spins: (count) => plural(count, "# tirada", "# tiradas"),
  spinsCut: (count) =>
    `Queda poco tiempo, así que se ${plural(count, "quita # tirada", "quitan # tiradas")}.`,
  questionsCut: (count) =>
    `Queda poco tiempo, así que se ${plural(count, "quita # pregunta", "quitan # preguntas")}.`,
  whammy: "Whammy",
  whammies: (count) => plural(count, "# Whammy", "# Whammys"),
  // A new name may have any gender, so no sentence gives the Whammy an article.
  renameWhammy: (sentence, name, several) =>
    sentence.replace(/\bWhammy(s?)\b/g, (_, ending) =>
      ending
        ? several ||
          name
            .replace(/ón$/, "on")
            .replace(/z$/, "ce")
            .replace(/[dlnr]$/, "$&e")
            .replace(/[^sx]$/, "$&s")
        : name,
    ),
  withSpin: (face) => `${face} + una tirada`,
  prizeWorth: (name, value) => `${name} (${value})`,
  addAOne: "Un 1 delante",
  double: "Todo al doble",
  cashOrLoseWhammy: (amount) => `${amount} o 1 Whammy menos`,
  moves: {
    "big-bucks": "Premio gordo",
    "back-two": "Dos atrás",
    "advance-two": "Avanza dos",
    across: "Al otro lado",
    "move-one": "Mueve una",
    "pick-corner": "Elige esquina",
  },
};
