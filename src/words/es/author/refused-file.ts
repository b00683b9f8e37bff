import type { refusedFileWords as english } from "../../en/author/refused-file.ts";
import { number } from "../grammar.ts";

export const refusedFileWords: typeof english = {
  tooLarge: (mb, limitMb) =>
    `es demasiado grande: ${number(mb)} MB, y el límite es de ${limitMb} MB. Divídelo en archivos más pequeños.`,
  tooLargeUnzipped: (mb, limitMb) =>
    `es demasiado grande: ${number(mb)} MB descomprimido, y el límite es de ${limitMb} MB. Divídelo en archivos más pequeños.`,
  badJson: (line) =>
    `no es JSON válido cerca de la línea ${line}. Busca una coma, unas comillas o un corchete que falte.`,
  tooManyRows: "tiene más de un millón de filas. Divídelo en archivos más pequeños.",
  binary:
    "no es texto ni una hoja de cálculo. Guarda las preguntas como CSV o xlsx, y suelta imágenes y audios junto con ese archivo.",
  unknownEncoding: (encoding) =>
    `«${encoding}» no es una codificación conocida. Prueba un nombre como windows-1251 o shift_jis.`,
  notText: "no es texto",
  tooMuchMemory: "leerlo ocupa demasiada memoria. Divídelo en archivos más pequeños.",
  noWorker: (cause) => `la lectura no arrancó: ${cause}. Cierra otros programas y prueba de nuevo.`,
  noRecords: 'es JSON, pero no tiene registros con claves como "question" y "answer".',
  noSuchSheet: (wanted, names) => `no tiene ninguna hoja ${wanted}. Sus hojas son ${names}.`,
  otherDocument: "un tipo de documento que no se puede leer",
  noBankInZip: "es un zip sin archivo de preguntas. Comprime la tabla junto con sus imágenes y audios.",
  severalBanksInZip: (names) => `contiene varios archivos de preguntas: ${names}. Haz un zip para cada uno.`,
  damaged: "está dañado o tiene contraseña. Ábrelo con el programa que lo creó y guárdalo de nuevo.",
  ambiguous: (fault) => `las columnas son ambiguas: ${fault}.`,
  emptyHeaderLine: (line) => `la línea ${line} está vacía y no puede ser la cabecera.`,
  rowForEachChoice:
    "cada opción tiene su propia fila. Pon una pregunta y todas sus opciones en una sola fila.",
  answersAbove: (line) =>
    `la línea ${line} no es una pregunta, y la última pregunta no tiene respuesta, así que quizá cada respuesta va encima de su pregunta. Ponla debajo.`,
  oldOffice: "un archivo .xls o .doc antiguo, o uno con contraseña",
  pdf: "un PDF",
  richText: "texto enriquecido",
  markup: "una página web, o XML que no es de Moodle",
  otherKind: (kind) => `es ${kind}. Guarda las preguntas como xlsx, CSV o texto sin formato.`,
  empty: "está vacío.",
  unknownFormat:
    "no es una tabla, una lista de preguntas, GIFT ni JSON. Pon cada pregunta en una línea, luego un tabulador o una coma, y luego su respuesta.",
  unopened: (cause) => `${cause}. Revisa la ruta.`,
  cannotRead: (name, cause) => `No se puede leer ${name}: ${cause}`,
  pointOnConsole: (refusal) =>
    `${refusal} Arranca sin el archivo, suéltalo en la consola y señala sus columnas.`,
  noQuestions: (name) => `${name} no contiene preguntas.`,
  allSkipped: (name, line, reason) =>
    `${name} no contiene ninguna pregunta jugable. La línea ${line} se omite: ${reason}.`,
};
