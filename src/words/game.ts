/** Why the rules refuse a step. Each is given the seat that tried it. */
export const refusalWords = {
  notNow: (): string => "that has no place at this step of the game",
  isThisWindow: (): string => "the game has moved on since then",
  isASeat: (seat: number): string => `there is no seat ${seat}`,
  isStillIn: (seat: number): string => `seat ${seat} is out and takes no part`,
  isTheBuzzer: (seat: number): string => `seat ${seat} did not buzz first`,
  verdictFits: (): string => "give the player's answer, with a verdict that does not contradict the question",
  hasVerdict: (): string => "nobody gave an answer to judge",
  hasYetToPick: (seat: number): string => `seat ${seat} has already buzzed or picked`,
  isAChoice: (): string => "there is no such choice",
  hasTheTurn: (seat: number): string => `it is not seat ${seat}'s turn`,
  holdsNoPassedSpins: (seat: number): string => `seat ${seat} holds passed spins and may not pass`,
  receiverIsClear: (): string =>
    "spins go to the opponent still in with the higher score, and on a tie the passer must name one",
  isLastPlayerLeft: (): string => "only the last player left may stop",
  squareIsOnOffer: (): string => "the move cannot reach that square",
  correctionIsPossible: (): string =>
    "a player who is out holds no score or spins, and somebody must stay in",
  leavesTheQuestionIntact: (): string => "finish this question before putting a player out or back in",
  givesNoPassedSpins: (): string => "passed spins exist only during a board half",
  givesNoEarnedSpins: (): string => "the game is over; undo its last step to give a spin",
  trimIsPossible: (): string => "a trim can only take away, and only questions that are still to come",
};

export const gameWords = {
  defaultName: (seat: number): string => `Player ${seat}`,
  refused: (why: string): string => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  gameOver: "The game is over.",
  demoNames: ["Bolt", "Dot", "Sprocket"],
  demoWouldEndAGame:
    "The data folder holds an unfinished game. Finish it first, or give the demo another folder with --data.",
  noGame: "No game is running. Start one first.",
  gameRunning: "A game is still running. Finish it, or confirm that it is to be abandoned.",
  paused: "The game is paused. Resume it first.",
  notPaused: "The game is not paused.",
  stale: "The game has moved on since then.",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  noSpareQuestion: "This game has no spare question left. Play this one, and correct the spins if need be.",
  needsADecision: "This step needs a verdict or a pick, so there is no plain next step.",
  answerNeedsWords: "With no host to hear it, an answer must be typed or picked.",
  notInterrupted: "A square can be entered only after a spin was cut short.",
  bankTooSmall: (needed: number, short: number): string =>
    `This game needs ${needed} questions, and the bank is ${short} short. Add more, or top it up from the built-in bank.`,
  practiceBusy: "A clock is running. Pause the game to practise.",
  unknownCommand: (name: string): string => `There is no command "${name}". docs/api.md lists them.`,
  badCommand: (name: string, cause: string): string => `The command "${name}" was not understood: ${cause}.`,
  hostOnly: "Only the host may do that. It needs the host key.",
  ownSeatOnly: "A player acts for their own seat only.",
  phoneOnly: "Only a phone may do that.",
};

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
  damagedFile: (path: string, copy: string): string =>
    `${path} is damaged and could not be opened, so bigboard goes on without it. It is kept as ${copy}.`,
  noSuchGame: (id: string): string => `There is no stored game "${id}".`,
};

export const adviceWords = {
  title: "Chances",
  show: "Show the chances and the best move",
  waiting: "They appear whenever the board waits for a player.",
  percent: (share: number): string => `${Math.round(share * 100)}%`,
  moves: (name: string): string => `${name}'s chance after each move`,
  best: "Best",
  press: "Press",
  walkAway: "Stop and win",
  pass: (name: string): string => `Pass to ${name}`,
  square: (square: number): string => `Square ${square}`,
  reward: { cash: "Take the cash", "lose-whammy": "Lose a Whammy" },
};

export const chatWords = {
  invitation: "Type !join to play Press Your Luck, or !help.",
  help: "!join takes a seat, !start fills the rest with computers, !leave gives it up, !score shows the standings. In a game: !buzz and type your answer, pick by number or text, then !spin or !pass, and shout STOP!",
  joined: (nicks: readonly string[], seatsLeft: number): string =>
    `In: ${nicks.join(", ")}. ${seatsLeft} more can !join. Type !start, or wait a minute, to play against computers.`,
  queued: (nicks: readonly string[]): string => `Waiting for the next game: ${nicks.join(", ")}.`,
  left: (nick: string): string => `${nick} has left. Their turns will play themselves until they are back.`,
  computer: (name: string): string => `${name} (computer)`,
  refused: (name: string, why: string): string => `${name}: ${why}`,
  paused: "The game is paused.",
  seconds: (count: number): string => `(${count} s)`,
  round: (round: number): string => `Round ${round}!`,
  welcome: (names: readonly string[]): string =>
    `Playing: ${names.join(", ")}. A right answer after a !buzz earns 3 spins, and a right pick 1.`,
  question: (number: number, count: number, text: string): string =>
    `Question ${number} of ${count}: ${text}`,
  buzzersOpen: "Buzzers are open: !buzz",
  typeAnswer: (name: string): string => `${name} buzzed first. Type your answer.`,
  nobodyBuzzed: "Nobody buzzed.",
  silent: (name: string): string => `No answer from ${name}.`,
  answered: (name: string): string => `${name}'s answer is the first choice.`,
  option: (label: string, text: string): string => `[${label}] ${text}`,
  pick: (names: readonly string[], options: readonly string[]): string =>
    `${names.join(", ")}, pick one: ${options.join(" ")}`,
  answerIs: (answer: string): string => `The answer is: ${answer}.`,
  earns: (name: string, spins: number): string => `${name} earns ${spins} ${spins === 1 ? "spin" : "spins"}.`,
  noSpinsEarned: "Nobody earns a spin.",
  toTheBoard: "To the board!",
  standings: (rows: readonly string[]): string => `Standings: ${rows.join(" | ")}.`,
  standing: (name: string, score: string, spins: number, whammies: number): string =>
    `${name} ${score}, spins ${spins}, Whammies ${whammies}`,
  isOut: (name: string): string => `${name} is out`,
  passes: (name: string, spins: number, to: string): string =>
    `${name} passes ${spins} ${spins === 1 ? "spin" : "spins"} to ${to}.`,
  yourTurn: (name: string, earned: number, passed: number): string =>
    `${name}, your turn, with ${earned} earned${passed > 0 ? ` and ${passed} passed, which you must take` : ""}.`,
  choices: (choices: readonly string[]): string => `Type ${choices.join(" or ")}`,
  toSpin: "!spin",
  toPass: (to: string, mustName: boolean): string => (mustName ? `!pass ${to}` : `!pass (to ${to})`),
  toWalk: "!walk to stop and win",
  spinning: (name: string): string => `The light is running, ${name}. Shout STOP!`,
  hit: (name: string, face: string): string => `${name} stops on ${face}!`,
  andThen: (face: string): string => `That makes it ${face}!`,
  pickSquare: (options: readonly string[]): string => `Type a square's number: ${options.join(" ")}`,
  pickReward: "Type !cash or !whammy",
  hasScore: (name: string, score: string): string => `${name} has ${score}.`,
  hasWhammies: (name: string, count: number): string => `${name}'s Whammies: ${count}.`,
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
    `${names.join(" and ")} ${names.length === 1 ? "wins" : "win"} with ${score}!`,
  noWinner: "All three are out, so nobody wins.",
  payout: (millibitcoin: number, sats: number): string =>
    `The payout to each winner would be ${millibitcoin} mBTC (${sats} sats). It is only announced, never paid.`,
};

export const rulesetWords = {
  noSuchRuleset: (name: string, names: readonly string[]): string =>
    `There is no ruleset "${name}". Use one of ${names.join(", ")}, or a .toml file.`,
  badToml: (path: string, line: number, cause: string): string =>
    `${path}, line ${line}: ${cause}. Correct that line.`,
  extendsItself: (path: string): string =>
    `${path}, extends: this ruleset extends itself. Extend another, such as "tv".`,
  item: (number: number): string => `, item ${number}`,
  missing: 'is missing. Add it, or add extends = "tv" at the top',
  unknownKeys: (keys: readonly string[]): string =>
    `there is no setting "${keys.join('", "')}" here. Check its spelling, and the [table] that it stands under`,
  oneOf: (values: readonly string[]): string => `must be "${values.join('" or "')}"`,
  wholeNumber: (least: number, most: number): string => `must be a whole number from ${least} to ${most}`,
  text: (least: number, most: number): string => `must be text of ${least} to ${most} letters`,
  unquoted: (cause: string): string => `${cause}, with no quotes`,
  trueOrFalse: "must be true or false, with no quotes",
  noFace: (typed: string, examples: string): string => `"${typed}" is no face. Use one like ${examples}`,
  threeFaces: "must list exactly three faces",
  onePrize: "must list at least one prize",
  chainedMove: (square: number): string =>
    `a move here can reach square ${square}, which has a move too. Replace one of the two`,
  newer: "is from a newer bigboard. Upgrade bigboard to open it",
  nameShips: (name: string): string => `"${name}" is a ruleset that ships with bigboard. Rename the file.`,
  notSaved: (name: string): string => `"${name}" is not one of your saved rulesets.`,
  cannotWrite: (path: string, cause: string): string =>
    `${path} could not be changed: ${cause}. Free some space or allow writing.`,
  assumptions:
    "Exact for one spin, with every square and face equally likely. A prize counts as the mean of the round's list. The player has no score and no Whammy, so a Whammy loses nothing, Double adds nothing and Add-A-One adds 10. On a move they avoid a Whammy, then take the most money, then a spin, and the faces on offer are taken to be independent.",
};

export const boardsPageWords = {
  startFrom: "Start from",
  yours: (title: string): string => `${title} (yours)`,
  title: "Title",
  copyTitle: (title: string): string => `My ${title}`,
  save: "Save",
  saved: (title: string): string => `Saved "${title}"`,
  discard: "Leave this ruleset, and lose the changes to it?",
  play: "Play with it",
  download: "Download",
  remove: "Delete",
  confirmRemove: (title: string): string => `Delete "${title}"? Games played with it are kept.`,
  round: (round: number): string => `Round ${round}`,
  board: "The board",
  boardHint: "Pick a square to change its three faces.",
  square: (square: number): string => `Square ${square}`,
  face: (face: number): string => `Face ${face}`,
  amountOf: (face: number): string => `Amount on face ${face}`,
  kinds: {
    cash: "Cash",
    "cash+": "Cash + a spin",
    prize: "Prize",
    W: "Whammy",
    "big-bucks": "Big Bucks",
    "back-two": "Back Two",
    "advance-two": "Advance Two",
    across: "Across the Board",
    "move-one": "Move One",
    "pick-corner": "Pick a Corner",
    "add-a-one": "Add-A-One",
    double: "Double",
    "double+": "Double + a spin",
    "cash-or-lose-whammy": "Cash or Lose One Whammy",
  },
  cashFace: (amount: string, kind: string): string =>
    kind === "cash" ? amount : kind === "cash+" ? `${amount} + spin` : `${amount} or lose a Whammy`,
  odds: "The odds of one spin",
  whammy: "Whammy",
  extraSpin: "Extra spin",
  meanGain: "Mean gain",
  percent: (share: number): string => `${(share * 100).toFixed(1)}%`,
  prizes: (round: number): string => `Prizes in round ${round}`,
  prizeName: "Name",
  prizeValue: "Value",
  prizeStock: "In stock",
  noLimit: "No limit",
  ofPrize: (what: string, number: number): string => `${what} of prize ${number}`,
  addPrize: "Add a prize",
  newPrize: "New prize",
  removePrize: (name: string): string => `Remove ${name}`,
  game: "The game",
  questions: (round: number): string => `Questions in round ${round}`,
  unit: "Unit, such as $ or points",
  seconds: {
    buzz: "Seconds to buzz",
    answer: "Seconds to answer",
    pick: "Seconds to pick",
    spin: "Seconds until a spin stops itself",
    decide: "Seconds to decide, with no host",
  },
  elimination: "The fourth Whammy puts a player out",
};
