export const storeWords = {
  failing: (folder: string, cause: string): string =>
    `Nothing can be saved in ${folder}: ${cause}. Play goes on, but the promise that no game is lost is off until this is put right. Free some space or allow writing, and everything is saved at once.`,
  unreadable: (folder: string, path: string, cause: string): string =>
    `Cannot read ${path} in ${folder}: ${cause}. Check its permissions, or give another folder with --data.`,
  inUse: (folder: string): string =>
    `Another bigboard is using ${folder}. Stop it first, or give another folder with --data.`,
  notAFolder: (folder: string): string => `${folder} is not a folder. Give a folder with --data.`,
  newer: (path: string): string =>
    `${path} was written by a newer bigboard. Upgrade bigboard, or give another folder with --data.`,
  damagedJournal: (path: string, line: number, copy: string): string =>
    `${path} is damaged at line ${line}. The game is back at the last good position before that: check the scores, then resume it or start another. The whole file is kept as ${copy}.`,
  damagedFinished: (path: string, line: number, copy: string): string =>
    `${path} is damaged at line ${line}. That game had ended, and its result, score sheet, title and prizes stand. Only its undo history and its class report are lost. The whole file is kept as ${copy}.`,
  damagedGame: (id: string): string =>
    `The journal of the game "${id}" is damaged, so its steps cannot be read. If the game was finished, its result and its score sheet are still in the Games tab.`,
  damagedFile: (path: string, copy: string): string =>
    `${path} is damaged and could not be opened, so bigboard goes on without it. It is kept as ${copy}.`,
  noSuchGame: (id: string): string => `There is no stored game "${id}".`,
};
