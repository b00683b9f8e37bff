import type { ambiguityWords as english } from "../../en/author/ambiguity.ts";
import { or } from "../grammar.ts";

export const ambiguityWords: typeof english = {
  column: (letter, heading) => `la columna ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns) => `la pregunta podría estar en ${or(columns)}`,
  noHeader: (doubt) => `no se ha reconocido ninguna cabecera, y ${doubt}`,
  unknownHeadings: (line) => `la línea ${line} parece una cabecera, pero sus títulos no se conocen`,
  questionsAllOver: "más de una columna contiene preguntas",
  zeroOrOne: (line, key, fromZero, fromOne) =>
    `en la línea ${line}, la respuesta correcta ${key} es ${fromZero} si las opciones cuentan desde 0, y ${fromOne} si desde 1`,
  strayQuotes: "casi todas las filas tienen comillas y separadores dentro de sus celdas",
  unevenRows: "las filas no tienen la misma forma",
  answerOrNumber: (letter) => `la columna ${letter} podría ser una respuesta o la posición de la correcta`,
  noRightColumn: "nada indica qué columna es la respuesta correcta",
  noKey: "ninguna columna dice qué respuesta es la correcta",
  textOrPosition: (line, key) =>
    `en la línea ${line}, la respuesta correcta ${key} podría ser el texto de una opción o su posición`,
  keyNamesNothing: (column) => `las respuestas correctas de ${column} no nombran las opciones`,
  noQuestion: "ninguna columna está marcada como la pregunta",
  noChoices: "la respuesta correcta es una letra o un número, pero no hay columnas marcadas como opciones",
  unknownChoices:
    "las respuestas correctas parecen nombrar opciones, pero ningún título dice qué columnas son",
};
