import type { mediaWords as english } from "../../en/author/media.ts";
import { number } from "../grammar.ts";

export const mediaWords: typeof english = {
  tooLarge: {
    picture: (size, limit) =>
      `die Datei hat ${number(size)} MB, ein Bild darf höchstens ${limit} MB haben. Speichere es kleiner`,
    audio: (size, limit) =>
      `die Datei hat ${number(size)} MB, ein Ton darf höchstens ${limit} MB haben. Kürze ihn oder speichere ihn als MP3`,
  },
  otherType: {
    picture: (type) =>
      `die Datei ist ${type === null ? "kein darstellbares Bild" : `vom Typ ${type}`}. Speichere sie als PNG, JPEG, WebP oder GIF`,
    audio: (type) =>
      `die Datei ist ${type === null ? "kein abspielbarer Ton" : `vom Typ ${type}`}. Speichere sie als MP3, WAV, OGG oder M4A`,
  },
  refused: (why) => `Das lässt sich nicht verwenden: ${why}.`,
  cannotSave: (folder, cause) =>
    `In ${folder} lässt sich kein Bild oder Ton speichern: ${cause}. Schaff Platz oder erlaube das Schreiben und versuch es noch mal.`,
  notStored: "Dieses Bild oder dieser Ton liegt nicht im Datenordner. Füg die Datei erneut hinzu.",
  badFormulas: (count, line, typed) =>
    count === 1
      ? `Eine Formel in Zeile ${line} ist kein gültiges TeX und erscheint wie getippt: ${typed}`
      : `${number(count)} Fragen haben eine Formel, die kein gültiges TeX ist und wie getippt erscheint. Die erste steht in Zeile ${line}: ${typed}`,
  tooManyPrizePictures: (most) =>
    `Eine Show kann Bilder von ${most} Preisen haben. Entferne eins, das sie nicht mehr braucht.`,
  notFound: "Dieses Bild oder diesen Ton gibt es nicht, oder die Frage dazu wurde noch nicht gezeigt.",
  noClip: "Die gezeigte Frage hat keinen Ton.",
};
