import type { mediaWords as english } from "../../en/author/media.ts";
import { number } from "../grammar.ts";

export const mediaWords: typeof english = {
  tooLarge: {
    picture: (size, limit) =>
      `le fichier fait ${number(size)} Mo, et une image ${limit} Mo au plus. Enregistrez-la plus petite`,
    audio: (size, limit) =>
      `le fichier fait ${number(size)} Mo, et un son ${limit} Mo au plus. Raccourcissez-le, ou enregistrez-le en MP3`,
  },
  otherType: {
    picture: (type) =>
      `le fichier ${type === null ? "n’est pas une image affichable" : `est de type ${type}`}. Enregistrez-le en PNG, JPEG, WebP ou GIF`,
    audio: (type) =>
      `le fichier ${type === null ? "n’est pas un son lisible" : `est de type ${type}`}. Enregistrez-le en MP3, WAV, OGG ou M4A`,
  },
  refused: (why) => `Utilisation impossible : ${why}.`,
  cannotSave: (folder, cause) =>
    `Impossible d’enregistrer une image ou un son dans ${folder} : ${cause}. Libérez de l’espace ou autorisez l’écriture, et réessayez.`,
  notStored: "Cette image ou ce son n’est pas dans le dossier de données. Ajoutez à nouveau le fichier.",
  badFormulas: (count, line, typed) =>
    count === 1
      ? `Une formule de la ligne ${line} n’est pas du TeX valide, et s’affichera telle quelle : ${typed}`
      : `${number(count)} questions ont une formule qui n’est pas du TeX valide, et s’affichera telle quelle. La première est ligne ${line} : ${typed}`,
  tooManyPrizePictures: (most) =>
    `Un spectacle peut avoir les images de ${most} lots. Retirez-en une qui ne sert plus.`,
  notFound: "Cette image ou ce son n’existe pas, ou sa question n’a pas été montrée.",
  noClip: "La question affichée n’a pas de son.",
};
