const named = (name: string): string => `\u2068${name}\u2069`;

/** Why a command about the heats is refused. */
export const heatsWords = {
  noNames: "There are no names in that list. Paste one person on each line.",
  unclearList:
    "Each line of that list could be one person or two. Paste one whole name on each line, with no comma in it.",
  tooMany: (count: number, most: number): string =>
    `That makes ${count} people, and the heats take ${most} at most.`,
  tooFew: (fewest: number): string =>
    `The heats need at least ${fewest} people. Add them to the roster first.`,
  onTheRoster: (name: string): string =>
    `${named(name)} is on the roster already. Add an initial to tell them apart.`,
  notOnTheRoster: (name: string): string => `${named(name)} is not on the roster.`,
  noSuchPrize: (name: string, rules: string): string => `"${rules}" has no prize "${name}".`,
  notDrawn: "The heats have not been drawn yet.",
  alreadyDrawn: "The heats are drawn. Mark somebody absent or add a late entry, or clear the draw first.",
  alreadyBegun: "A heat has been played. Take its result back, or clear the draw first.",
  noSuchHeat: (id: number): string => `The bracket has no heat with the id ${id}.`,
  notReady: "That heat is over, or still waits for an earlier one.",
  noResult: "That heat has no result to take back.",
  nothingToDecide: "Only a heat that ended in a tie, or with no winner, can be settled without a game.",
  notAContender: (name: string): string => `${named(name)} is not one of those who can still win that heat.`,
  tooLate: "The final has begun, so nobody can join now.",
  notDue: (name: string): string => `${named(name)} has no heat left to play.`,
  isPlaying: (name: string): string => `The heat with ${named(name)} is running. End that game first.`,
  missedIt: (name: string): string =>
    `The place of ${named(name)} has gone. Take back the heat that was played without them first.`,
};
