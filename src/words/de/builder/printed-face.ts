import type { printedFaceWords as english } from "../../en/builder/printed-face.ts";

export const printedFaceWords: typeof english = {
  title: "Für eine Modellwand drucken",
  hint: "Eine Front in Originalgröße, zum Auflegen auf die LEDs einer Modellwand ohne Bildschirm.",
  shape: "Form",
  enclosure: "Das Gehäuse oder ein Raster",
  ring: "Ein runder Ring",
  squareMm: "Seite eines Felds (mm)",
  ringMm: "Durchmesser von LED zu LED (mm)",
  outOfRange: (least, most) => `Gib eine Größe von ${least} bis ${most} mm an.`,
  paper: "Papier",
  papers: { a4: "A4", letter: "US-Letter" },
  download: (page, pages) => (pages === 1 ? "SVG herunterladen" : `Seite ${page} herunterladen`),
  legend: "Drücken stoppt das Licht. Rot heißt Whammy!",
  ruler: "Mit 100 % drucken. Diese Linie ist 50 mm lang.",
  tile: (row, column) => `Reihe ${row}, Spalte ${column}. An der Strichlinie schneiden.`,
  cannotPrint: (title, why) =>
    `„${title}“ lässt sich nicht drucken. ${why} Das Regelwerk Modellwand ("prop") eignet sich als Vorlage.`,
  prize: (round, square, face) =>
    `In Runde ${round} hat Feld ${square} das Motiv "${face}", also einen Preis, der im Spiel wechselt. Setz dort Geld ein.`,
  twoThings: (round, square, first, second) =>
    `In Runde ${round} zeigt Feld ${square} sowohl "${first}" als auch "${second}". Gib ihm nur eins davon, mit oder ohne Whammy.`,
  twoBoards: (square, first, second) =>
    `Feld ${square} zeigt in Runde 1 "${first}" und in Runde 2 "${second}". Gib beiden Runden dieselbe Spielwand.`,
  notWritten: (path, cause) =>
    `${path} lässt sich nicht schreiben (${cause}). Wähl mit --out einen anderen Ordner.`,
};
