const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsTabWords = {
  paste: "Paste the roster",
  intro: "More people than seats? They play in heats, and the winners go on to a final.",
  names: "Names, one on each line",
  useList: "Use this list",
  pasteAnew: "Paste another list",
  leftOut: (lines: string): string => `Taken for a title, and left out: ${lines}`,
  roster: (count: number): string => (count === 1 ? "1 person" : `${count} people`),
  rename: (name: string): string => `Rename ${named(name)}`,
  remove: (name: string): string => `Remove ${named(name)}`,
  newName: "Another name",
  add: "Add",

  plan: "The plan",
  seats: "Seats in a heat",
  finalSeats: "Seats in the final",
  upTo: (count: number): string => `Up to ${count}`,
  games: (count: number): string => (count === 1 ? "1 game to play" : `${count} games to play`),
  enoughQuestions: (needed: number, fresh: number): string =>
    `There are enough questions: the games to come need ${needed}, and ${fresh} have not been asked.`,
  tooFewQuestions: (needed: number, fresh: number): string =>
    `The games to come need ${needed} questions, and only ${fresh} ${fresh === 1 ? "has" : "have"} not been asked, so some would be asked twice. Add questions, or choose more seats or a shorter ruleset.`,
  finalPrizes: (count: number): string => `Prizes kept for the final (${count})`,
  draw: "Draw the heats",
  drawAgain: "Draw again",
  clear: "Clear the draw",
  confirmClear: "Clear the draw and its results? The roster stays, and so do the prizes that were won.",
  lateEntry: "A late entry",
  lateEntryHelp:
    "They get a spare seat in the earliest round that has a game to come, or else play a qualifier.",

  setUp: "Set it up",
  running: "Playing now",
  playNext: "Play next",
  through: (isFinal: boolean): string => (isFinal ? "Winner" : "Through"),
  noShow: "Mark absent",
  noShowNamed: (name: string): string => `Mark absent: ${named(name)}`,
  isBack: "Here now",
  isBackNamed: (name: string): string => `Here now: ${named(name)}`,
  again: {
    tie: "It was a tie. Those who tied play again, unless you settle it here.",
    "no-winner": "Nobody won. They all play again, unless you settle it here.",
  },
  sendThrough: (name: string): string => `${named(name)} wins`,
  byLot: "Draw lots",
  undo: "Take back",
  confirmUndo: (heat: string): string =>
    `${heat}: take back its last result? Every later game that followed from it is deleted too, and their prizes go back in stock, handed over or not.`,

  notDrawn:
    "A roster is waiting. Until its heats are drawn, a game is no heat, and can give away the final’s prizes.",
  openHeats: "Open Heats",
  fromTheBracket: "Filled in from the Heats tab.",
  otherGame: "Play another game first",
  showBracket: "Show the bracket",
};
