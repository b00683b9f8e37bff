import { plural } from "../grammar.ts";

export const gameWords = {
  defaultName: (seat: number): string => `Player ${seat}`,
  /** Tells a player from another of the same name. */
  namesake: (name: string, seat: number): string => `${name} (${seat})`,
  nameTaken: (name: string, seat: number): string =>
    `The player in seat ${seat} is already called \u2068${name}\u2069. Add an initial to tell them apart.`,
  seatedTwice: "That person already has another seat in this game.",
  noSuchSeat: (seat: number, seats: number): string =>
    `There is no seat ${seat}: the game has ${plural(seats, "one seat", "# seats")}.`,
  refused: (why: string): string => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  gameOver: "The game is over.",
  demoNames: ["Bolt", "Dot", "Sprocket", "Pixel", "Gizmo", "Relay"],
  demoWouldEndAGame:
    "The data folder holds an unfinished game. Finish it first, or give the demo another folder with --data.",
  seatCount: (most: number): string => `a game has 1 to ${most} seats`,
  noQuestions: "This game has no questions.",
  noGame: "No game is running. Start one first.",
  gameRunning: "A game is still running. Finish it, or confirm that it is to be abandoned.",
  paused: "The game is paused. Resume it first.",
  notPaused: "The game is not paused.",
  stale: "The game has moved on since then.",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  noSpareQuestion: "This game has no spare question left. Play this one, and correct the spins if need be.",
  needsADecision: "This step needs a verdict or a pick, so there is no plain next step.",
  nobodyAwaited: "No person is awaited for that just now.",
  notSpinning: "That player has no spin to stop.",
  noSuchOption: (number: number): string => `There is no option ${number} just now.`,
  answerNeedsWords: "With no host to hear it, an answer must be typed or picked.",
  notInterrupted: "A square can be entered only after a spin was cut short.",
  emptyBank: "No question is in play. Add some, or top up from the built-in bank.",
  noneMissed: "There is no missed question to play again. It takes a class that has played, and missed some.",
  practiceBusy: "A clock is running. Pause the game to practise.",
  unknownCommand: (name: string): string => `There is no command "${name}". docs/api.md lists them.`,
  badCommand: (name: string, cause: string): string => `The command "${name}" was not understood: ${cause}.`,
  hostOnly: "Only the host may do that. It needs the host key.",
  ownSeatOnly: "A player acts for their own seat only.",
  phoneOnly: "Only a phone may do that.",
};
