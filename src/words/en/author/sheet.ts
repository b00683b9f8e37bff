/** What is wrong with a line of a score sheet. A sheet's own keywords, such as "spin", are the same in every language. */
export const sheetWords = {
  cannotRead: (path: string, cause: string): string =>
    `${path}: cannot read this score sheet: ${cause}. Check the path and its permissions.`,
  tooLarge: "it is far too large to be one",
  unnamedPrize: "Prize",

  unknownLine: (first: string): string =>
    `no line starts with "${first}"; use rules, seats, players, position, question, order, spin, pass, stop, correct or trim`,
  notWhole: (what: string, typed: string | undefined): string =>
    `${what} must be a whole number${typed === undefined ? "" : `, not "${typed}"`}`,
  theSeat: "the seat",
  theSeats: "the number of seats",
  seatCount: (typed: number, most: number): string => `a game has 1 to ${most} seats, not ${typed}`,
  prizeValue: "a prize's value",
  unknownKey: (typed: string, keys: readonly string[]): string =>
    `"${typed}" has no place here; use ${keys.map((key) => `${key}=`).join(", ")}`,
  givenTwice: (key: string): string => `${key} is given twice; keep one`,
  oneNumber: (key: string): string => `give one number for ${key}=`,
  noSuchSeat: (seat: number, seats: readonly number[]): string =>
    `there is no seat ${seat}; use ${seats.join(", ")}`,
  oneEach: (what: string, seats: number): string =>
    seats === 1
      ? `give ${what} for the one seat`
      : `give ${what} for each of the ${seats} seats, or say how many there are in a seats line`,
  oneWord: "one word",
  oneName: "a name, with commas between,",
  noSuchOutcome: (typed: string, outcomes: readonly string[]): string =>
    `"${typed}" is no outcome; use ${outcomes.join(", ")}`,
  noSuchFace: (typed: string): string =>
    `there is no ${typed}; squares go from 1 to 18, and faces from 1 to 3`,
  noLanding: "give the square and its face, as in: spin 1 4.2",
  afterSpin: (typed: string): string =>
    `"${typed}" has no place here; a spin may end with cash, lose-whammy or a prize's "name"`,
  badPass: "write a pass as: pass 1, or: pass 1 to 3",

  rulesFirst: "a score sheet starts with its ruleset, as in: rules tv",
  rulesAgain: "a sheet has one rules line, the first; remove this one",
  lateSeats: "the number of seats is given once, straight after the rules line; move this line up",
  lateNames: "names are given once, before play; move this line up",
  latePosition: "a position is given once, before play; move this line up",
  noSuchRound: (round: number): string => `there is no round ${round}; use 1 or 2`,
  outWithScore: (seat: number): string =>
    `seat ${seat} is out, so give them 4 Whammies, no score and no spins`,
  gameOver: "the game is already over; remove this line",
  questionFirst: (question: number, round: number): string =>
    `question ${question} of round ${round} comes first`,
  spinsFirst: (round: number): string => `round ${round}'s board half has begun, and still has spins to play`,
  noBuzzers: "this ruleset has no buzzers; write right, wrong or - for each seat",
  twoBuzzes: "only one player can buzz first; keep one buzz",
  outAndAnswers: (seat: number): string => `seat ${seat} is out; write - for them`,
  wrongOrder: (order: readonly number[]): string =>
    `the rules do not allow this order; ${order.join(" ")} would do`,

  isPrize: (face: string): string => `${face} is a prize; give its value, as in ${face}=1500`,
  noPrize: (face: string, value: number): string => `${face} is no prize; remove =${value}`,
  isMove: (face: string): string => `${face} is a move; give the one square reached`,
  noMove: (face: string): string => `${face} is no move; give it alone`,
  movesElsewhere: (face: string, reached: number, typed: number): string =>
    `${face} moves the light to square ${reached}, not ${typed}`,
  needsPick: (seat: number): string => `seat ${seat} has a Whammy, so add the pick: cash or lose-whammy`,
  noWhammy: (seat: number): string => `seat ${seat} has no Whammy to lose; write cash`,
  noPick: (reward: string): string => `this face offers no pick; remove "${reward}"`,
  soldOut: (shown: number, typed: number): string =>
    `a prize face with no prize left shows ${shown}, not ${typed}`,
};
