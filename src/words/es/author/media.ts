import type { mediaWords as english } from "../../en/author/media.ts";
import { number } from "../grammar.ts";

export const mediaWords: typeof english = {
  tooLarge: {
    picture: (size, limit) =>
      `ocupa ${number(size)} MB, y una imagen admite ${limit} MB como máximo. Guárdala más pequeña`,
    audio: (size, limit) =>
      `ocupa ${number(size)} MB, y un audio admite ${limit} MB como máximo. Acórtalo o guárdalo como MP3`,
  },
  otherType: {
    picture: (type) =>
      `${type === null ? "no es una imagen que se pueda mostrar" : `es un archivo de tipo ${type}`}. Guárdalo como PNG, JPEG, WebP o GIF`,
    audio: (type) =>
      `${type === null ? "no es un audio que se pueda reproducir" : `es un archivo de tipo ${type}`}. Guárdalo como MP3, WAV, OGG o M4A`,
  },
  refused: (why) => `Ese archivo no se puede usar: ${why}.`,
  cannotSave: (folder, cause) =>
    `No se puede guardar una imagen o un audio en ${folder}: ${cause}. Libera espacio o permite la escritura y prueba de nuevo.`,
  notStored: "Esa imagen o ese audio no está en la carpeta de datos. Añade el archivo otra vez.",
  badFormulas: (count, line, typed) =>
    count === 1
      ? `Una fórmula de la línea ${line} no es TeX válido y saldrá tal como se escribió: ${typed}`
      : `${number(count)} preguntas tienen una fórmula que no es TeX válido y saldrá tal como se escribió. La primera está en la línea ${line}: ${typed}`,
  tooManyPrizePictures: (most) =>
    `Un concurso admite imágenes de ${most} premios. Quita una que ya no necesite.`,
  notFound: "Esa imagen o ese audio no existe, o su pregunta no se ha mostrado.",
  noClip: "La pregunta en pantalla no tiene audio.",
};
