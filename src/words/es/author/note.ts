import type { noteWords as english } from "../../en/author/note.ts";
import { questionCount } from "./question-count.ts";

export const noteWords: typeof english = {
  borrowed: (count) =>
    `Para ${questionCount(count)} sin respuestas incorrectas, se tomaron respuestas de otras preguntas.`,
  severalRight: (count) =>
    `Para ${questionCount(count)} con varias respuestas correctas, se ofrece la primera, y las demás valen si se escriben.`,
  aboutOtherChoices: (count) =>
    `En ${questionCount(count)} la respuesta correcta es del tipo «Todas las anteriores», pero el juego muestra tres opciones barajadas.`,
  title: (line, text, moreLines) =>
    `Tomado por un título: línea ${line}, ${text}${moreLines > 0 ? `, y ${moreLines} más` : ""}.`,
  noHeader: (parts) =>
    `No se ha reconocido ninguna cabecera, así que las columnas se han leído así: ${parts.join("; ")}.`,
  readAs: {
    question: (letters) => `${letters} como la pregunta`,
    answer: (letters) => `${letters} como la respuesta correcta`,
    choice: (letters) => `${letters} como opciones`,
    wrong: (letters) => `${letters} como respuestas incorrectas`,
    category: (letters) => `${letters} como la categoría`,
    picture: (letters) => `${letters} como imágenes`,
    audio: (letters) => `${letters} como audios`,
  },
  encoding: (name) => `El texto se ha leído como ${name}. Si hay letras raras, elige otra codificación.`,
  onlyCaseDiffers: (count) =>
    `En ${questionCount(count)} una respuesta incorrecta solo difiere de la correcta en las mayúsculas.`,
  cards: "Se han leído como tarjetas: los dos primeros campos, sin su HTML.",
  alternating: "La respuesta de cada pregunta se ha tomado de la línea siguiente.",
  bold: (count) => `En ${questionCount(count)} la opción en negrita se ha tomado por la correcta.`,
  sheetsLeft: (names) => `Hojas no leídas: ${names}.`,
  sheetsRead: (names) => `Hojas leídas: ${names}. Una pregunta sin categoría toma el nombre de su hoja.`,
  sheetRefused: (name, cause) => `La hoja ${name} no se ha leído, porque ${cause}`,
  choicesAreWrong: (column) =>
    `Las respuestas correctas de ${column} no están entre las opciones, así que estas se han tomado por incorrectas.`,
  countsFromZero: (column) =>
    `Los números de ${column} incluyen el 0, que se ha tomado por la primera opción.`,
  starred: "Una opción marcada con * se ha tomado por la correcta.",
  unusedColumns: (names) => `Columnas sin usar: ${names}.`,
  adoptedQuestion: (name) => `Ningún título dice «Pregunta», así que las preguntas se han tomado de ${name}.`,
};
