import type { terminalWords as english } from "../../en/host/terminal.ts";

export const terminalWords: typeof english = {
  wholeNumber: (least, most) => `Indiquez un nombre entier de ${least} à ${most}.`,
  number: (least, most) => `Indiquez un nombre de ${least} à ${most}.`,
  address: "Indiquez une adresse IPv4 de cet ordinateur, comme 127.0.0.1.",
  on: "bigboard tourne. Laissez cette fenêtre ouverte. Ctrl+C l’arrête, tout comme Quitter dans les Réglages de la console.",
  alreadyOn: (url) => `bigboard tourne déjà. Sa console est à ${url}`,
  notStarted: "bigboard n’a pas pu démarrer",
  pressEnter: "Appuyez sur Entrée pour fermer cette fenêtre.",
  console: "Console",
  projector: "Projecteur",
  phones: "Téléphones",
  emulatedRig: "Montage émulé",
  dataFolder: "Données",
  standsAlone: "Ces règles se passent d’animateur et d’écran. Appuyez sur le bouton d’un pupitre pour jouer.",
  recovered: "La dernière partie est de retour, en pause.",
  tooFewQuestions: (needed, available) =>
    `Une partie demande ${needed} questions, et la banque en a ${available}. Les parties seront plus courtes d’autant, sauf si vous complétez dans la console avec les questions fournies.`,
  noBrowser: (cause, url) => `Aucun navigateur ne s’est ouvert (${cause}). Ouvrez ${url} vous-même.`,
};
