/** The board on paper, for a prop with no screen. */
export const printedFaceWords = {
  title: "Print it for a prop",
  hint: "A face at true size, to lay over the LEDs of a prop with no screen.",
  shape: "Shape",
  enclosure: "The enclosure, or a grid",
  ring: "A round ring",
  squareMm: "Side of a square (mm)",
  ringMm: "Across the ring, LED to LED (mm)",
  outOfRange: (least: number, most: number): string => `Give a size from ${least} to ${most} mm.`,
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  download: (page: number, pages: number): string =>
    pages === 1 ? "Download the SVG" : `Download page ${page}`,
  legend: "Press to stop the light. Red is a Whammy!",
  ruler: "Print at 100%. This line is 50 mm long.",
  tile: (row: number, column: number): string => `Row ${row}, column ${column}. Cut along the dashes.`,
  cannotPrint: (title: string, why: string): string =>
    `"${title}" cannot be printed. ${why} The ruleset "prop" is one to start from.`,
  prize: (round: number, square: number, face: string): string =>
    `In round ${round}, square ${square} has the face "${face}", which shows a prize that changes during the game. Put cash there.`,
  twoThings: (round: number, square: number, first: string, second: string): string =>
    `In round ${round}, square ${square} shows both "${first}" and "${second}". Give it one thing, or one thing and a Whammy.`,
  twoBoards: (square: number, first: string, second: string): string =>
    `Square ${square} shows "${first}" in round 1 and "${second}" in round 2. Give both rounds the same board.`,
  notWritten: (path: string, cause: string): string =>
    `${path} cannot be written (${cause}). Choose another folder with --out.`,
};
