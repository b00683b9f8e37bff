/** What the terminal says as a show starts. */
export const terminalWords = {
  wholeNumber: (least: number, most: number): string => `Give a whole number from ${least} to ${most}.`,
  number: (least: number, most: number): string => `Give a number from ${least} to ${most}.`,
  address: "Give an IPv4 address of this computer, such as 127.0.0.1.",
  on: "bigboard is on. Leave this window open. Ctrl+C ends it, and so does Quit in the console's Settings.",
  alreadyOn: (url: string): string => `bigboard is already on. Its console is at ${url}`,
  notStarted: "bigboard could not start",
  pressEnter: "Press Enter to close this window.",
  console: "Host console",
  projector: "Projector",
  phones: "Phones",
  emulatedRig: "Emulated rig",
  dataFolder: "Data folder",
  standsAlone: "These rules need no host and no screen. Press a podium's button to join a game.",
  recovered: "The last game is back, and paused.",
  tooFewQuestions: (needed: number, available: number): string =>
    `A game needs ${needed} questions, and the bank has ${available}. Games will be that much shorter, unless you choose in the console to top up from the built-in bank.`,
  noBrowser: (cause: string, url: string): string => `No browser opened (${cause}). Open ${url} yourself.`,
};
