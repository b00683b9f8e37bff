import type { libraryWords as english } from "../../en/author/library.ts";
import { and, plural } from "../grammar.ts";

export const libraryWords: typeof english = {
  builtIn: "Preguntas incluidas (en inglés)",
  previewClosed: "Esa vista previa se ha cerrado. Suelta el archivo otra vez.",
  brokenUpload: (name) => `${name} no ha llegado entero. Envíalo otra vez.`,
  nothingToSave: "No hay ninguna pregunta que guardar.",
  noSuchBank: "Ese banco ya no existe.",
  readOnly: (name) => `«${name}» no se puede cambiar. Haz una copia y edítala.`,
  staleEdit: "El banco ha cambiado desde que esta página lo mostró. Míralo de nuevo y repite el cambio.",
  unplayable: (reason) => `Esta pregunta no se puede jugar: ${reason}.`,
  damaged: "el archivo está dañado",
  overtaken: (name) => `${name} se ha apartado por un archivo o una elección posterior.`,
  notSkipped: "Esa fila ya no está entre las omitidas.",
  noteOn: (name, note) => `${name}: ${note}`,
  mediaGone: (place) =>
    `La imagen o el audio de la pregunta ${place} ya no está en la carpeta de datos. Añade de nuevo el archivo o quítalo, y exporta.`,
  categoryEmptied: (names) =>
    `No quedan preguntas en ${and(names.map((name) => `«${name}»`))}, así que están en juego todas las categorías.`,
  damagedAsked: (path, copy) =>
    `${path} está dañado, así que algunas preguntas pueden repetirse. Hay una copia en ${copy}.`,
  cannotOpen: (path, cause) => `No se puede abrir ${path}: ${cause}. No se ha tocado.`,
  cannotSave: (path, cause) =>
    `No se puede guardar ${path}: ${cause}. Libera espacio o revisa los permisos de la carpeta.`,
  someSkipped: (name, count, line, reason) =>
    `${name}: ${plural(count, "# omitida", "# omitidas")}, como la línea ${line}: ${reason}. "bigboard questions check" las enumera todas.`,
};
