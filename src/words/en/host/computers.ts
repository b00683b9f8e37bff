export const computersWords = {
  searchFailed: (cause: string): string =>
    `The expert's search failed (${cause}). That move is played as casual would, with no advice. The next one tries again.`,
  noAnswer: (seconds: number): string => `no answer in ${seconds} seconds`,
  endlessGame: (rules: string): string =>
    `A game of ${rules} does not end. Give its board fewer extra spins.`,
  giveLevels: (levels: readonly string[]): string =>
    `Give one to six of ${levels.join(", ")}, with commas between.`,
  sheetNotWritten: (path: string, cause: string): string =>
    `${path}: cannot be written: ${cause}. Give another folder with --sheets.`,
  simulated: (games: number, rules: string): string =>
    `${games} games of ${rules}, with seats rotated and a tie split. ± is the 95% margin.`,
};
