import type { printedFaceWords as english } from "../../en/builder/printed-face.ts";

export const printedFaceWords: typeof english = {
  title: "Imprimer pour une maquette",
  hint: "Une façade à taille réelle, à poser sur les LED d’une maquette sans écran.",
  shape: "Forme",
  enclosure: "Le boîtier, ou une grille",
  ring: "Un anneau rond",
  squareMm: "Côté d’une case (mm)",
  ringMm: "Diamètre, de LED à LED (mm)",
  outOfRange: (least, most) => `Indiquez une taille de ${least} à ${most} mm.`,
  paper: "Papier",
  papers: { a4: "A4", letter: "Lettre US" },
  download: (page, pages) => (pages === 1 ? "Télécharger le SVG" : `Télécharger la page ${page}`),
  legend: "Appuie pour arrêter la lumière. Rouge : Whammy !",
  ruler: "Imprimez à 100 %. Ce trait mesure 50 mm.",
  tile: (row, column) => `Rangée ${row}, colonne ${column}. Coupez sur les pointillés.`,
  cannotPrint: (title, why) =>
    `« ${title} » n’est pas imprimable. ${why} Les règles Maquette ("prop") sont un bon point de départ.`,
  prize: (round, square, face) =>
    `En manche ${round}, la case ${square} a la face "${face}", un lot qui change pendant la partie. Mettez-y de l’argent.`,
  twoThings: (round, square, first, second) =>
    `En manche ${round}, la case ${square} montre à la fois "${first}" et "${second}". Donnez-lui une seule chose, avec ou sans Whammy.`,
  twoBoards: (square, first, second) =>
    `La case ${square} montre "${first}" en manche 1 et "${second}" en manche 2. Donnez le même tableau aux deux manches.`,
  notWritten: (path, cause) =>
    `Impossible d’écrire ${path} (${cause}). Choisissez un autre dossier avec --out.`,
};
