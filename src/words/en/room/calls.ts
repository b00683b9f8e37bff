import { and, plural } from "../grammar.ts";

/** What has happened, as the chat bot and the voice both tell it. */
export const callWords = {
  paused: "The game is paused.",
  round: (round: number): string => `Round ${round}!`,
  question: (number: number, count: number, text: string): string =>
    `Question ${number} of ${count}: ${text}`,
  buzzedFirst: (name: string): string => `${name} buzzed first.`,
  nobodyBuzzed: "Nobody buzzed.",
  seeThePicture: "The picture is on the board.",
  hearTheClip: "Listen to the board.",
  withheld: (name: string): string => `${name}'s answer is not among the choices.`,
  silent: (name: string): string => `No answer from ${name}.`,
  answered: (name: string): string => `${name}'s answer is the first choice.`,
  answerIs: (answer: string): string => `The answer is: ${answer}.`,
  earns: (name: string, spins: number): string => `${name} earns ${plural(spins, "# spin", "# spins")}.`,
  noSpinsEarned: "Nobody earns a spin.",
  toTheBoard: "To the board!",
  isOut: (name: string): string => `${name} is out`,
  passes: (name: string, spins: number, to: string): string =>
    `${name} passes ${plural(spins, "# spin", "# spins")} to ${to}.`,
  yourTurn: (name: string, earned: number, passed: number): string =>
    `${name}, your turn, with ${earned} earned${passed > 0 ? ` and ${passed} passed, which you must take` : ""}.`,
  hit: (name: string, face: string): string => `${name} stops on ${face}!`,
  andThen: (face: string): string => `That makes it ${face}!`,
  hasScore: (name: string, score: string): string => `${name} has ${score}.`,
  hasWhammies: (name: string, count: number): string => `${name}'s Whammies: ${count}.`,
  /** One is said after a Whammy that took something. */
  whammyAntics: (name: string, lost: string): string[] => [
    `The Whammy strolls in with a vacuum cleaner, and ${lost} goes up the hose!`,
    `The Whammy folds ${lost} into a paper plane, and opens the window!`,
    `A trapdoor creaks. The Whammy waves, and ${lost} drops out of sight!`,
    `The Whammy spreads mustard on ${lost}, and eats it in front of ${name}!`,
    `The Whammy ties ${lost} to a balloon. Wave goodbye, ${name}!`,
  ],
  emptyPockets: (name: string): string =>
    `The Whammy turns out ${name}'s pockets, finds lint, and takes that!`,
  /** One is said after a big win. */
  cheers: (name: string, won: string): string[] => [
    `Bells! Sirens! That is ${won} in one go!`,
    `The crowd is on its feet for ${name}!`,
    `Somebody fetch ${name} a wheelbarrow!`,
    `Confetti everywhere! The Whammy can only watch ${won} go by!`,
  ],
  goesOut: (name: string): string => `That is the fourth, and ${name} is out.`,
  moves: {
    "big-bucks": "The light jumps to the big money on square 4.",
    "back-two": "The light moves two squares back.",
    "advance-two": "The light moves two squares on.",
    across: "The light crosses to the other side.",
    "move-one": "The light moves to the neighbour that you pick.",
    "pick-corner": "The light moves to the corner that you pick.",
  },
  faces: {
    whammy: "It takes all cash and prizes.",
    "add-a-one": "It writes a 1 in front of the score.",
    double: "It doubles the whole score.",
    "cash-or-lose-whammy": "It gives the cash, or takes one Whammy back.",
  },
  win: (names: readonly string[], score: string): string =>
    `${and(names)} ${plural(names.length, "wins", "win")} with ${score}!`,
  noWinner: "Everybody is out, so nobody wins.",
};
