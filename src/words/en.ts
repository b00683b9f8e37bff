// Every word that reaches a screen or a chat channel. To translate bigboard, translate this file.
// It imports nothing, and each page's bundle keeps only the catalogues that it uses.

// ---- The board, and what all pages share ----

/** The show's own words, for every page. */
export const showWords = {
  number: (value: number): string => value.toLocaleString("en-US"),
  seat: (seat: number): string => `Seat ${seat}`,
  spins: (count: number): string => (count === 1 ? "1 spin" : `${count} spins`),
  whammy: "Whammy",
  whammies: (count: number): string => (count === 1 ? "1 Whammy" : `${count} Whammies`),
  withSpin: (face: string): string => `${face} + a spin`,
  prizeWorth: (name: string, value: string): string => `${name} (${value})`,
  addAOne: "Add-A-One",
  double: "Double Your Money",
  cashOrLoseWhammy: (amount: string): string => `${amount} or Lose One Whammy`,
  moves: {
    "big-bucks": "Big Bucks",
    "back-two": "Back Two",
    "advance-two": "Advance Two",
    across: "Across the Board",
    "move-one": "Move One",
    "pick-corner": "Pick a Corner",
  },
};

/** A name in a sentence stands between \u2068 and \u2069, so that a right-to-left one keeps its place. */
export const boardWords = {
  pageTitle: "Big Board",
  squares: "The eighteen squares",
  podiums: "Players",
  billboards: "Records, and how to play",
  clickForSound: "Click anywhere for sound",
  connecting: "Connecting…",
  lost: "Connection lost",
  lostDetail: "The board comes back by itself when it reaches the game again.",

  logo: { top: "Big", bottom: "Board" },
  tagline: "How far will you press your luck?",
  pressAnyButton: "Press any button to play",
  scanToJoin: "Scan to play",
  joinQr: (url: string): string => `QR code for ${url}`,
  joinCode: (code: string): string => `Code ${code}`,
  champions: (count: number): string => (count === 1 ? "Reigning champion" : "Reigning champions"),
  wins: (count: number): string => (count === 1 ? "1 win" : `${count} wins`),
  leaderboard: "Today’s best",
  tips: {
    answer: { title: "Answer", text: "Right answers earn spins" },
    spin: { title: "Spin", text: "Stop the light on cash and prizes" },
    whammy: { title: "Beware", text: "The Whammy takes it all" },
  },

  plusSpin: "+ Spin",
  orLoseWhammy: "or lose a Whammy",

  earned: "Earned",
  passed: "Passed",
  times: (count: number): string => `×${count}`,
  captain: (name: string): string => `Captain: \u2068${name}\u2069`,
  computer: { reckless: "Reckless computer", casual: "Casual computer", expert: "Expert computer" },
  reigning: (wins: string): string => `Champion · ${wins}`,
  status: {
    out: "Out",
    winner: "Winner",
    buzzed: "Buzzed",
    picked: "Picked",
    turn: "Playing",
    toPick: "Pick one",
  },
  retired: (wins: string): string => `Retires · ${wins}`,
  plusSpins: (spins: string): string => `+${spins}`,

  round: (round: number): string => `Round ${round}`,
  roundOver: (round: number): string => `End of round ${round}`,
  nextRound: (round: number): string => `Round ${round} is next!`,
  buzzEarns: "Buzz in and be right",
  pickEarns: "Pick the right choice",
  questionOf: (number: number, count: number): string => `Question ${number} of ${count}`,
  both: (first: string, second: string): string => `${first} · ${second}`,
  secondsLeft: "Seconds left",
  getReady: "Hands on buzzers",
  waitToBuzz: "Wait for it…",
  buzzNow: "Buzz now!",
  wonBy: (rival: string, ms: string): string => `Just ${ms} ms ahead of \u2068${rival}\u2069`,
  deadHeat: "A dead heat, settled by lot",
  nobodyBuzzed: "Nobody buzzed. Everyone picks!",
  noAnswer: "No answer in time. The others pick!",
  othersPick: "Agree with the first, or pick another",
  pressWhenLit: "Press your button when your choice lights up",
  answerIs: "And the answer is…",
  right: "Right",
  nobodyRight: "Nobody got it",
  spinsWon: "Spins won!",
  toTheBoard: "To the big board!",

  pressOrPass: "Press your luck or pass?",
  mustSpin: "Passed spins must be played!",
  pressOrStop: "Press your luck, or stop and win?",
  spinsLeft: (spins: string): string => `${spins} left`,
  passes: (from: string, spins: string, to: string): string =>
    `\u2068${from}\u2069 passes ${spins} to \u2068${to}\u2069`,
  stopButton: "Stop button",
  buzzer: "Buzzer",
  press: "Press your luck",
  pass: "Pass",
  passTo: (name: string): string => `Pass to \u2068${name}\u2069`,
  yourButton: "Your button",
  walkAway: "Stop and win",
  stopTheLight: "Stop the light!",
  atStake: (amount: string): string => `${amount} at stake`,
  noWhammies: "No Whammies…",
  pickASquare: (squares: readonly number[]): string =>
    `Square ${squares.slice(0, -1).join(", ")} or ${squares.at(-1)}?`,
  takeYourPick: "Take your pick",
  loseWhammy: "Lose a Whammy",
  lostWhammy: "One Whammy gone!",
  bigWin: "Big win!",
  andASpin: "and a spin!",
  worth: (amount: string): string => `worth ${amount}`,
  whammy: "Whammy!",
  lightsOut: "Lights out!",
  isOut: (name: string): string => `Four Whammies put \u2068${name}\u2069 out`,
  loses: (name: string, amount: string): string => `\u2068${name}\u2069 loses ${amount}`,
  nothingToLose: "Nothing to lose, but it counts",
  skits: {
    vacuum: "The Whammy vacuums up the money",
    magnet: "The Whammy pulls the coins away with a magnet",
    weight: "The Whammy drops a weight on the money",
    saucer: "The Whammy beams the money up to a flying saucer",
    hat: "The Whammy’s magic hat turns the money into a sock",
    balloons: "The Whammy floats the money away on balloons",
    rocket: "The Whammy tows the money off by rocket",
    unplug: "The Whammy pulls the plug",
  },

  winner: (count: number): string => (count === 1 ? "Winner!" : "Joint winners!"),
  champion: (count: number): string => (count === 1 ? "Champion!" : "Joint champions!"),
  reign: (wins: string, total: string): string => `${wins} · ${total} in all`,
  retires: (wins: string, total: string): string => `Retires after ${wins}, keeping ${total}`,
  takesHome: (prizes: readonly string[]): string => `With ${prizes.join(", ")}`,
  payout: (mbtc: string): string => `Payout: ${mbtc} mBTC to each winner`,
  noWinner: "No winner",
  whammyWins: "The Whammy got everyone",

  paused: "Paused",
  spinCutShort: "That spin was cut short",
  pauseReasons: {
    host: "We’ll be right back",
    undo: "The host is taking a step back",
    recovered: "The game is safe, and carries on from here",
    rig: "Checking the buttons and lights",
    sleep: "The game is safe, and carries on from here",
  },
  practice: "Practice · this does not count",
  tryYourBuzzer: "Try your buzzer!",
  firstToBuzz: "First to buzz!",
  noBuzz: "Nobody buzzed",
};

// ---- The host's console ----

/** The frame around every tab of the host's console. */
export const consoleWords = {
  title: "bigboard console",
  brand: "bigboard",
  sections: "Sections",
  tabs: {
    play: "Play",
    library: "Questions",
    phones: "Phones",
    rulesets: "Boards",
    classroom: "Class",
    games: "Games",
    bench: "Bench",
    settings: "Settings",
  },
  list: (items: readonly string[]): string => new Intl.ListFormat("en").format(items),
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  connecting: "Connecting to bigboard…",
  connectionLost:
    "The console has lost bigboard and keeps trying to reach it. Check that bigboard is still running, and that this device is on its network.",
  dropHere: "Drop the file to read its questions",
  droppedOnOneScreen: "The file waits in Questions until you leave one-screen mode, since it holds answers.",
  stuck: (seat: number, button: "buzzer" | "stop"): string =>
    `Seat ${seat}'s ${button === "stop" ? "stop button" : "buzzer"} is stuck down. Free it, or use its key on the keyboard.`,
  rig: {
    none: "No Arduino",
    searching: "Looking for the Arduino",
    connected: "Arduino ready",
    emulated: "Emulated Arduino",
    lost: "Arduino lost",
  },
  phones: (count: number, troubled: number): string =>
    `${count === 1 ? "1 phone" : `${count || "No"} phones`}${troubled > 0 ? `, ${troubled} slow or away` : ""}`,
  phonesWaiting: (count: number): string =>
    count === 1
      ? "A phone is waiting for you to let it in."
      : `${count} phones are waiting for you to let them in.`,
  seePhones: "See phones",
  keyTitle: "This console needs the host key",
  keyHelp:
    "Open the host address that bigboard printed when it started, or scan the code under Settings on a console that is already open. You can also paste that address here.",
  keyField: "Host key or address",
  keyWrong: "That key is not this show's.",
  keyOpen: "Open the console",
};

/** The form that starts a game. */
export const setUpWords = {
  title: "New game",
  players: "Players",
  name: (seat: number): string => `Seat ${seat} name`,
  playedBy: (seat: number): string => `Seat ${seat} is played by`,
  person: "A person",
  levels: { reckless: "Computer: reckless", casual: "Computer: casual", expert: "Computer: expert" },
  levelHelp: {
    reckless: "Always presses its luck.",
    casual: "Passes when it is well ahead.",
    expert: "Works out the odds.",
  },
  accuracy: "Right answers",
  percent: (share: number): string => `${Math.round(share * 100)}%`,
  buzzSpeed: "Buzzes after",
  seconds: (ms: number): string => `${(ms / 1000).toFixed(1)} s`,
  champion: (wins: number): string => `Champion, ${wins === 1 ? "1 win" : `${wins} wins`}`,
  team: (members: number): string => `Team of ${members}`,
  filedUnder: (className: string): string => `This game is filed under ${className}.`,
  notAClass: "Clear the teams",
  game: "Game",
  rules: "Ruleset",
  rulesOption: (title: string, questions: number): string => `${title} (${questions} questions)`,
  questions: "Questions in play",
  noBank: "None",
  bankCount: (available: number, fresh: number): string =>
    `${available.toLocaleString("en-US")} in all, ${fresh.toLocaleString("en-US")} not yet asked`,
  onlyCategories: (names: string): string => `Only ${names}`,
  noCategory: "no category",
  changeQuestions: "Change questions",
  tooFew: (needed: number, available: number): string =>
    `This game needs ${needed} questions, and only ${available} ${available === 1 ? "is" : "are"} in play. Change the questions, or top them up from the built-in bank as you start.`,
  topUpAndStart: "Top up and start",
  stillRunning: "A game is still running. Starting this one ends it, with no winner.",
  abandonAndStart: "End that game and start",
  skill: (seat: number): string => `Seat ${seat} skill`,
  buttons: "Try the buttons",
  seat: "Seat",
  picks: "Picks",
  room: "The room",
  oneScreenHelp: "The board and its controls share this screen, and no answer shows early.",
  boardHelp:
    "Put the board on the projector, in a window of its own. With a mirrored display, use one screen.",
  openBoard: "Open the board",
  start: "Start game",
  back: "Back",
};

/** The host's next step: what the button says, what the host might say, and what is worth knowing. */
export const cueWords = {
  say: "Say",
  setUp: "Set up a game",
  nextGame: "Next game",
  changePlayers: "Change players or rules",
  attract: "Show the attract screen",
  waitingFor: (name: string): string => `Waiting for ${name}`,

  startRound: "Start the round",
  welcome: (names: string): string =>
    `Welcome, ${names}! Buzz in with the right answer for three spins, or pick it for one.`,
  laterRound: (round: number): string => `Round ${round}: more questions, and a richer board.`,
  showQuestion: "Show question",
  ready: (number: number): string => `Hands on your buzzers. Here is question ${number}.`,
  lastReady: "Hands on your buzzers. Here is the last question of the round.",
  replace: "Replace question",
  openBuzzers: "Open buzzers",
  readAloud: "Read it aloud, then open the buzzers.",
  nobodyBuzzed: "Nobody buzzed",
  buzzNow: "Buzz in if you know it!",
  answerGiven: "Answer given",
  yourAnswer: (name: string): string => `${name}, your answer?`,
  answerNote: "Stop the clock as soon as they speak.",
  noAnswer: "No answer",
  isItRight: (name: string): string => `Let's see what the others make of that, ${name}.`,
  judgeNote: "The verdict is secret until the reveal.",
  rightAnswer: "Right answer",
  wrongAnswer: "Wrong answer",
  lockIn: "Lock it in",
  judge: "Judge it",
  closePicks: "Close picks",
  saidOr: (name: string, said: string, others: string): string => `${name} says ${said}. Or is it ${others}?`,
  isIt: (choices: string): string => `Is it ${choices}?`,
  either: (items: readonly string[]): string =>
    new Intl.ListFormat("en", { type: "disjunction" }).format(items),
  overrule: "Overrule",
  reveal: "Reveal answer",
  picksAreIn: "The picks are in. And the right answer is…",
  revealed: (answer: string, earners: string): string =>
    `It's ${answer}! ${earners ? `That's ${earners}.` : "No spins this time."}`,
  spinsFor: (spins: string, name: string): string => `${spins} for ${name}`,
  nextQuestion: "Next question",
  countSpins: "Count the spins",
  toTheBoard: "Go to the board",
  tally: (spins: string): string => `That makes ${spins}. To the big board!`,

  press: "Press your luck",
  passTo: (name: string): string => `Pass to ${name}`,
  walkAway: "Stop and win",
  passed: (from: string, spins: string): string => `${from} passes ${spins}!`,
  pressOrPass: (name: string, score: string, spins: string): string =>
    `${name}, you have ${score} and ${spins}. Press your luck or pass?`,
  mustSpin: (name: string, spins: string): string => `${name}, you must take the ${spins} passed to you.`,
  pressOrStop: (name: string, score: string): string =>
    `${name}, you are the last one in, with ${score}. Press your luck, or stop and win?`,
  interrupted: "The last spin was cut short and is not spent. If the room saw it stop, enter that square.",
  enterStop: "Enter the square",
  stop: "Stop",
  spinning: (name: string): string => `No Whammies, no Whammies… ${name}, stop it when you like!`,
  whichSquare: (face: string, name: string): string => `${face}! ${name}, which will it be?`,
  square: (square: number): string => `Square ${square}`,
  takeBest: "Take the best",
  cashOrWhammy: (name: string, amount: string): string =>
    `${name}, will you take ${amount}, or lose a Whammy?`,
  takeCash: "Take the cash",
  loseWhammy: "Lose a Whammy",
  carryOn: "Carry on",
  won: (face: string, name: string, score: string): string => `${face}! ${name} now has ${score}.`,
  whammy: (name: string, count: number): string => `Oh no, a Whammy! That's number ${count} for ${name}.`,
  whammyOut: (name: string): string => `Oh no, one Whammy too many! ${name} is out. Thanks for playing!`,
  lostWhammy: (name: string): string => `${name} is rid of a Whammy!`,
  winner: (name: string, score: string): string => `Our winner, with ${score}, is ${name}!`,
  winners: (names: string, score: string): string => `It's a tie! ${names} win with ${score} each!`,
  noWinner: "The Whammies got everybody, so there is no winner this time!",
  returns: (name: string, total: string): string => `${name} returns as champion, with ${total} so far.`,
  retires: (name: string, total: string): string => `${name} retires unbeaten, with ${total}.`,

  resume: "Resume",
  byKeyboard: "Carry on by keyboard",
  holdOn: "Bear with us for a moment.",
  pausedBecause: {
    host: "The game is paused, and its clocks have stopped.",
    undo: "Paused after an undo, so that the game does not take the step again by itself.",
    recovered: "bigboard was restarted, and the game is back where it was. Check the scores, then resume.",
    rig: "The Arduino was lost. Plug it back in and the game resumes by itself, or carry on by keyboard.",
    sleep: "This computer slept or stalled, so the game paused itself. Nobody lost any time.",
  },

  practiceBuzz: "Practice buzz",
  practiceSpin: "Practice spin",
  practiceSpinFor: (name: string): string => `Practice spin for ${name}`,
  endPractice: "End practice",
  practiceNote: "This is practice, and does not count.",
  tryBuzzers: "Let's try the buzzers. Ready? Go!",
  wasFirst: (name: string): string => `${name} was first!`,
  nobodyTried: "Nobody buzzed. Let's try that again.",
  wouldHaveBeen: (face: string): string => `That would have been: ${face}!`,
  beat: (first: string, second: string, margin: string): string => `${first} beat ${second} by ${margin}.`,
  tie: (first: string, second: string | null): string =>
    `Too close to measure: ${first} won the draw${second ? ` against ${second}` : ""}.`,
  margin: (us: number): string =>
    us < 1000 ? `${Math.round(us)} µs` : `${(us / 1000).toFixed(us < 10_000 ? 1 : 0)} ms`,
};

/** The rest of the game screen. */
export const playWords = {
  practice: "Practice",
  over: "Game over",
  paused: "Paused",
  autoHost: "Auto-host is on",
  round: (round: number): string => `Round ${round}`,
  question: (round: number, number: number, count: number): string =>
    `Round ${round} · Question ${number} of ${count}`,
  board: (round: number): string => `Round ${round} · The board`,
  secondsLeft: (seconds: number): string => `${seconds} s`,
  timeLeft: "Time left",
  theQuestion: "Question",
  comingUp: "Coming up",
  theAnswer: "Answer",
  choices: "Choices",
  verdict: (name: string, right: boolean): string => `${name} is ${right ? "right" : "wrong"}`,
  theySaid: "They said",
  orTyped: "Or type what they said",
  typed: "What they said",
  typeThenEnter: "Type what they said, then Enter",
  markRight: "Mark right",
  markWrong: "Mark wrong",
  overruleHelp: "A new verdict changes the choices, so the other players pick again.",
  buzzes: "buzzes",
  picks: (name: string): string => `${name} picks`,
  hasPicked: (choice?: number): string => (choice ? `Picked ${choice}` : "Picked"),
  orListed: "Or they said one of these:",
  controls: "Game controls",
  undo: "Undo",
  redo: "Redo",
  pause: "Pause",
  more: "More",
  tool: (name: string, key?: string): string => (key ? `${name} (${key})` : name),
  endIt: "End it",
  endGame: "End this game",
  endGameHelp: "The game is put away unfinished, with no winner. This cannot be undone.",
  oneScreen: "One screen",
  leaveOneScreen: "Leave one-screen mode",
  leaveHelp: "The full console shows the answers. Is this screen off the projector?",
  showAnswers: "Show the full console",
  fullScreen: "Full screen",
  clickForKeys: "Click here for the keys to work",

  players: "Players",
  edit: "Edit",
  editPlayer: (name: string): string => `Edit ${name}`,
  turn: "To play",
  buzzed: "Buzzed",
  out: "Out",
  winner: "Winner",
  computer: "Computer",
  captain: (name: string): string => `Captain: ${name}`,
  name: "Name",
  fields: { score: "Score", earned: "Earned spins", passed: "Passed spins", whammies: "Whammies" },
  counts: {
    earned: (count: number): string => (count === 1 ? "1 spin" : `${count} spins`),
    passed: (count: number): string => `${count} passed`,
    whammies: (count: number): string => (count === 1 ? "1 Whammy" : `${count} Whammies`),
  },
  correctionHelp: "A correction goes on the score sheet, and can be undone.",
  save: "Save",
  stoppedOn: "Square",
  faceShown: "Face shown",
  faceOn: (square: number): string => `Face on square ${square}`,
  choose: "Choose…",
  notSeen: "Nobody saw: deal one",
  enterStopHelp: "Squares count clockwise from the top left.",
  enter: "Enter it",
};

/** The game's log. */
export const logWords = {
  title: "Log",
  empty: "Each question and spin will be listed here.",
  question: (number: number, results: string): string => `Question ${number}: ${results || "no answers"}`,
  outcomes: {
    "buzz-right": (name: string): string => `${name} buzzed, right`,
    "buzz-wrong": (name: string): string => `${name} buzzed, wrong`,
    "buzz-silent": (name: string): string => `${name} buzzed, no answer`,
    right: (name: string): string => `${name} right`,
    wrong: (name: string): string => `${name} wrong`,
  },
  order: (names: string): string => `Order of play: ${names}`,
  spin: (name: string, face: string, score: string): string => `${name}: ${face}, now ${score}`,
  lostWhammy: "lost a Whammy",
  pass: (name: string, spins: string, to: string): string => `${name} passed ${spins} to ${to}`,
  stop: (name: string): string => `${name} stopped`,
  correction: (name: string, changes: string): string => `Correction for ${name}: ${changes}`,
  setTo: (field: string, value: string): string => `${field} set to ${value}`,
  trim: "The game was shortened",
};

/** The Settings tab. */
export const settingsWords = {
  show: "The show",
  switches: {
    muted: { label: "Mute", help: "The board makes no sound." },
    calm: { label: "Calm mode", help: "A softer board and ring, with the same timing." },
    autoHost: { label: "Auto-host", help: "The game runs with nobody at the console." },
    multipleChoice: {
      label: "Multiple choice",
      help: "The buzzer picks from the choices, so nobody need judge.",
    },
  },
  volume: "Volume",
  secondDevice: "Console on a second device",
  secondDeviceHelp:
    "Scan a code to host from a phone or tablet on the same network. It holds the host key, so keep it off the projector.",
  showCode: "Show the code",
  hideCode: "Hide the code",
  codeLabel: "QR code that opens this console",
  noNetwork: "This computer has no network address that another device could reach. Join a network first.",
  buttons: "Keys and gamepads",
  buttonsHelp:
    "Choose a box, then press the key, or the button on a gamepad or arcade encoder. Delete clears it and Esc leaves it. A seat's buzzer and stop may share one. They are kept in this browser.",
  host: "Host",
  controls: {
    next: "Next step",
    pause: "Pause",
    undo: "Undo",
    redo: "Redo",
    type: "Type an answer",
    buzzer: "Buzzer",
    stop: "Stop",
  },
  option: (number: number): string => `Option ${number}`,
  pick: (number: number): string => `Pick ${number}`,
  unbound: "None",
  listening: "Press it now…",
  takenFrom: (input: string, owner: string, control: string): string =>
    `${input} was in use. Choose something else for: ${owner}, ${control}.`,
  reset: "Reset keys and gamepads",
  padsSeen: (count: number): string =>
    count === 0
      ? "No gamepad seen. Plug one in and press any of its buttons."
      : `${count === 1 ? "1 gamepad" : `${count} gamepads`} connected.`,
  padButton: (pad: number, button: number): string => `Pad ${pad} button ${button}`,
  padAxis: (pad: number, axis: number, sign: string): string => `Pad ${pad} stick ${axis}${sign}`,
  keyNames: {
    Space: "Space",
    Slash: "/",
    Comma: ",",
    Period: ".",
    Minus: "-",
    Equal: "=",
    Semicolon: ";",
    BracketLeft: "[",
    BracketRight: "]",
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  },
};

// ---- Phones' pages ----

/**
 * A name in a sentence stands between \u2068 and \u2069, so that a right-to-left one keeps its place.
 * Before a name that opens a sentence, \u200e keeps the sentence left-to-right.
 */
export const podiumWords = {
  pageTitle: "Big Board podium",
  reconnecting: "Reconnecting…",
  stayOnWifi: "Stay on the show’s Wi-Fi. This page comes back by itself.",
  seatIsKept: "Your seat is kept. Stay on the show’s Wi-Fi.",

  joinTitle: "Join the show",
  yourName: "Your name",
  code: "Code on the big screen",
  seatOrTeam: "Seat or team",
  anySeat: "Any seat",
  join: "Join",
  joinAgain: "Join again",
  needsName: "Type a name for the host to call you by.",
  turnedAway: {
    freed: "Your seat was freed. You can join again.",
    declined: "The host did not take that name. Try another.",
  },
  hello: (name: string): string => `Hello, \u2068${name}\u2069!`,
  waitingForHost: "Waiting for the host to let you in",
  waitingForSeat: "Waiting for a seat to come free",
  changeName: "Change name or seat",
  leave: "Leave this seat",
  confirmLeave: "Yes, give up my seat",
  stay: "Stay",
  teamOf: (phones: number): string => `Team of ${phones}`,

  seated: "You’re in!",
  seatedDetail: "Keep this page open and your screen on. It becomes your buzzer.",
  readyToPlay: "Start when everyone has joined",
  start: "Start",
  computersSeat: "A computer has this seat",
  watchThisOne: "You can watch this game, or leave and take another seat.",
  out: "You’re out",
  outDetail: "Four Whammies! Cheer the others on.",

  roundDetail: "Right answers earn spins. Get ready to buzz.",
  buzz: "Buzz!",
  wait: "Wait…",
  stop: "Stop!",
  youBuzzed: "You buzzed first!",
  sayIt: "Say your answer out loud",
  yourAnswer: "Your answer",
  sendAnswer: "Send",
  buzzed: (name: string): string => `\u200e\u2068${name}\u2069 buzzed first`,
  youPickNext: "You pick next. Get ready!",
  answerIsIn: "Your answer is in",
  noAnswer: "No answer in time",
  othersPick: "Now the others pick",
  pickOne: "Pick one",
  teamVote: "Vote! Your team’s majority picks",
  theirAnswer: (name: string): string => `\u200e\u2068${name}\u2069 said`,
  votes: (count: number): string => (count === 1 ? "1 vote" : `${count} votes`),
  yourVote: "Your vote",
  picked: "Locked in",
  noPick: "No pick in time",
  right: (spins: string): string => `Right! +${spins}`,
  wrong: "Not this time",
  answerWas: (answer: string): string => `The answer: \u2068${answer}\u2069`,
  youHave: (spins: string): string => `You have ${spins}`,

  turnOf: (name: string): string => `\u200e\u2068${name}\u2069 is playing`,
  watchTheBoard: "Watch the big board",
  passTo: (spins: string, name: string): string => `Pass ${spins} to \u2068${name}\u2069`,
  take: (amount: string): string => `Take ${amount}`,
  youLose: (amount: string): string => `You lose ${amount}`,

  youWin: "You win!",
  youShareTheWin: "You share the win!",
  gameOver: "Thanks for playing!",
  wonBy: (names: readonly string[]): string =>
    `Won by ${names.map((name) => `\u200e\u2068${name}\u2069`).join(" and ")}`,
};

export const phonesTabWords = {
  howToJoin: "How to join",
  scanOrType: "Players scan this code, which the board shows too, or type the address and the join code.",
  joinCode: "Join code",
  network: "The network that the phones are on",
  addressOn: (address: string, adapter: string): string => `${address} (${adapter})`,

  waiting: (count: number): string => (count === 0 ? "Waiting to join" : `Waiting to join (${count})`),
  nobodyWaiting: "Nobody is waiting. A new phone’s name appears here for you to approve.",
  seatedAtOnce: "Auto-host is on, so phones are seated without approval.",
  showNames: "Show the names (the room will see them too)",
  name: "Name",
  seat: "Seat",
  seatOf: (name: string): string => `Seat of \u2068${name}\u2069`,
  seatNamed: (seat: number, name: string): string => `${seat} · \u2068${name}\u2069`,
  approve: "Approve",
  approveAll: (count: number): string => `Approve all ${count}`,
  refuse: "Refuse",

  seats: "Seats",
  teamHelp:
    "Phones that share a seat are a team: any may buzz, and a pick goes to the majority. The time shown is a phone’s round trip.",
  noPhones: "No phone",
  computer: "A computer plays this seat.",
  connected: "Connected",
  offline: "Offline",
  roundTrip: (ms: number): string => `${ms} ms`,
  slow: "Slow",
  slowHelp: "A slow phone can lose a close buzz. Move it nearer the Wi-Fi.",
  remove: "Remove",
  removeNamed: (name: string): string => `Remove \u2068${name}\u2069`,
  freeSeat: (seat: number): string => `Free seat ${seat}`,
  freeAll: "Free all seats",
  confirmFree: (phones: number): string => (phones === 1 ? "Take 1 phone off" : `Take ${phones} phones off`),
  keep: "Keep",
};

// ---- The game, its store, rulesets and chat ----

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

// ---- The server, and phones' seats ----

export const connectionWords = {
  offline: "There is no connection to the show, so nothing was sent. Try again in a moment.",
  noReply: "The connection dropped before the show answered. Check whether that took effect.",
  tooLarge: (limitKb: number): string => `That is too much to send at once. The limit is ${limitKb} kB.`,
};

export const serverWords = {
  portInUse: (port: number): string =>
    `Port ${port} is in use. Stop the program that has it, or give another with --port (0 takes a free one).`,
  cannotListen: (port: number, cause: string): string =>
    `Cannot listen on port ${port}: ${cause}. Give another with --port (0 takes a free one).`,
  wrongKey:
    "This page needs the host key. Open the console's link that bigboard printed as it started, or scan the QR code on a console that is open.",
  needsBearer: 'This needs the host key, in a header "Authorization: Bearer KEY".',
  foreignHost:
    "bigboard does not answer to that name. Use this computer's IP address, localhost, or its name ending in .local.",
  foreignOrigin: "Another website may not use this show.",
  notJson: 'Send one JSON object, such as {"type":"next"}.',
  badMessage: "That message was not understood. docs/api.md lists the messages.",
  helloFirst: 'Send one "hello" message, before anything else.',
  watchOnly: "A board only watches. Commands come from the host or from a phone.",
  notFound: "There is no such page. Phones join at /join, and the projector's page is /board.",
  notBuilt: "The pages have not been built. Run `npm run build`, and start bigboard again.",
  wrongMethod: (method: string): string => `This address takes ${method} only.`,
  tooFast: "That is too many requests at once. Wait a moment, and try again.",
  flood: "This page sent far too many messages, and was disconnected.",
  full: (limit: number): string => `The show is full, at ${limit} connections. Close some pages.`,
  fullFromAddress: (limit: number): string =>
    `This device already has ${limit} connections to the show. Close some pages.`,
  fault: "That failed because of a fault in bigboard. The show goes on, and the terminal has the details.",
};

export const phoneWords = {
  wrongCode: "That is not this game's code. Look at the big screen, and try again.",
  alreadySeated: "This phone already has a seat. Leave it first.",
  tooManyPhones: (limit: number): string =>
    `This game already has ${limit} phones, which is the most it takes.`,
  noSeat: "This phone has no seat yet.",
  noSuchPhone: "That phone has left.",
  noSeatToGive: "Computer players have every seat. Choose a seat for this phone, or start another game.",
  computersSeat: (seat: number): string => `A computer player has seat ${seat}. Choose another seat.`,
  nothingToPick: "Your seat has nothing to pick just now.",
  noSuchChoice: "There is no such choice.",
  noSuchAddress: (address: string): string =>
    `This computer has no address ${address}. Choose one from the list.`,
  noNetwork:
    "This computer is on no network, so phones cannot reach it. Join the room's Wi-Fi, or start a hotspot.",
  noPhoneYet: (address: string, others: boolean): string =>
    `No phone has reached ${address} yet. Put the phones on the same Wi-Fi as this computer${others ? ", or choose another address" : ""}, and let bigboard through the firewall. School and guest networks often keep devices apart: a hotspot gets round that.`,
};

// ---- Question banks ----

/** Why a question is skipped. Each follows "Line 7 is skipped:". */
export const skipWords = {
  picture: "it has a picture, which the board cannot show",
  textOrPosition: (key: string): string =>
    `its right answer, ${key}, could be a choice's text or its position`,
  inSheet: (reason: string, sheet: string): string => `${reason} (sheet "${sheet}")`,
  noQuestion: "it has no question text",
  noRightAnswer: "it has no right answer",
  noWrongAnswer: "it has no wrong answer, and no other question has one to lend",
  sameAnswers: "its wrong answers are the same as the right one, apart from letter case or spacing",
  longQuestion: (limit: number): string => `the question is over ${limit} characters`,
  longAnswer: (limit: number): string => `an answer is over ${limit} characters`,
  notAChoice: (key: string): string => `its right answer, ${key}, is not one of its choices`,
  unplayableType: (type: string): string => `its type, ${type}, cannot be played`,
  extraCells: "it has more cells than the header; put quotes around text that holds the separator",
  strayText: "it has no choices and no ANSWER line",
  noAnswerLine: "it has no ANSWER line",
  noChoices: 'it has no choices such as "A. Paris"',
  description: "it is a description, with no answers in braces",
  unclosed: 'its answers have no closing "}"',
  severalSets: 'it has several sets of answers, or a brace that needs a "\\" before it',
  essay: "it is an essay question, with no right answer",
  matching: "it is a matching question",
  range: "it is a numerical question that accepts a range",
};

/** What a reader had to assume. */
export const noteWords = {
  borrowed: (count: number): string =>
    `For ${libraryWords.questions(count)} with no wrong answers, other questions' answers were borrowed.`,
  severalRight: (count: number): string =>
    `For ${libraryWords.questions(count)} with several right answers, only the first is offered.`,
  aboutOtherChoices: (count: number): string =>
    `In ${libraryWords.questions(count)} the right answer is like "All of the above", but a game shows three shuffled choices.`,
  title: (line: number, text: string, moreLines: number): string =>
    `Taken as a title: line ${line}, ${text}${moreLines > 0 ? `, and ${moreLines} more` : ""}.`,
  noHeader: (parts: readonly string[]): string =>
    `No header was recognised, so the columns were read like this: ${parts.join("; ")}.`,
  readAs: {
    question: (letters: string): string => `${letters} as the question`,
    answer: (letters: string): string => `${letters} as the right answer`,
    choice: (letters: string): string => `${letters} as choices`,
    wrong: (letters: string): string => `${letters} as wrong answers`,
    category: (letters: string): string => `${letters} as the category`,
  },
  windows1252: "The text is not all UTF-8, so the rest was read as Windows-1252.",
  sheetsLeft: (names: string): string => `Sheets not read: ${names}.`,
  sheetsRead: (names: string): string =>
    `Sheets read: ${names}. A question with no category takes its sheet's name.`,
  sheetRefused: (name: string, cause: string): string => `Sheet ${name} was not read, as ${cause}`,
  choicesAreWrong: (column: string): string =>
    `The right answers in ${column} are not among the choices, so those were taken as wrong.`,
  countsFromZero: (column: string): string =>
    `The numbers in ${column} include 0, so 0 was taken as the first choice.`,
  starred: "A choice marked with * was taken as the right answer.",
  unusedColumns: (names: string): string => `Columns not used: ${names}.`,
  adoptedQuestion: (name: string): string =>
    `No heading says "Question", so the questions were taken from ${name}.`,
};

/** Each follows "the columns are ambiguous:". */
export const ambiguityWords = {
  column: (letter: string, heading: string): string => `column ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns: readonly string[]): string =>
    `the question could be in ${columns.join(" or ")}`,
  noHeader: (doubt: string): string => `no header was recognised, and ${doubt}`,
  unevenRows: "the rows are not laid out alike",
  answerOrNumber: (letter: string): string =>
    `column ${letter} could be an answer or the position of the right one`,
  noRightColumn: "nothing says which column is the right answer",
  noKey: "no column says which answer is right",
  textOrPosition: (line: number, key: string): string =>
    `on line ${line}, the right answer ${key} could be a choice's text or its position`,
  keyNamesNothing: (column: string): string => `the right answers in ${column} do not name the choices`,
  noQuestion: "no column is marked as the question",
  noChoices: "the right answer is a letter or number, but no columns are marked as choices",
  unknownChoices: "the right answers seem to name choices, but no heading says which columns those are",
};

/** Why a question file is refused. Those in lower case follow "Cannot read FILE:". */
export const refusedFileWords = {
  tooLarge: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB, and the limit is ${limitMb} MB. Split it into smaller files.`,
  tooLargeUnzipped: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB when unzipped, and the limit is ${limitMb} MB. Split it into smaller files.`,
  badJson: (line: number): string =>
    `it is not valid JSON near line ${line}. Look for a missing comma, quote or bracket.`,
  tooManyRows: "it has more than a million rows. Split it into smaller files.",
  binary: "it is neither text nor an xlsx workbook. Save the questions as CSV or xlsx.",
  unknownEncoding: (encoding: string): string =>
    `"${encoding}" is not a known encoding. Try a name such as windows-1251 or shift_jis.`,
  otherEncoding:
    'its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as "CSV UTF-8", or name the encoding with --encoding.',
  noSuchSheet: (wanted: string, names: string): string =>
    `it has no sheet named ${wanted}. Its sheets are ${names}.`,
  notAWorkbook:
    "it is a zip file or a document, but not an xlsx workbook. Save the questions as xlsx or CSV.",
  damagedWorkbook: "the workbook is damaged. Open it in a spreadsheet program and save it again.",
  ambiguous: (fault: string): string => `the columns are ambiguous: ${fault}.`,
  emptyHeaderLine: (line: number): string => `line ${line} is empty, so it cannot be the header.`,
  oldOffice: "an old .xls or .doc file, or one with a password",
  pdf: "a PDF",
  richText: "rich text",
  markup: "XML or a web page",
  otherKind: (kind: string): string => `it is ${kind}. Save the questions as xlsx, CSV or plain text.`,
  empty: "it is empty.",
  unknownFormat:
    "it is not a table, GIFT, Aiken, JSON or OpenTriviaQA. Put each question on a line, then a tab or a comma, then its answer.",
  unopened: (cause: string): string => `${cause}. Check the path.`,
  cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}`,
  pointOnConsole: (refusal: string): string =>
    `${refusal} Start without the file, drop it on the host console and point at its columns.`,
  noQuestions: (name: string): string => `${name} holds no questions.`,
  allSkipped: (name: string, line: number, reason: string): string =>
    `${name} holds no question that can be played. Line ${line} is skipped: ${reason}.`,
};

/** Kinds of question file that have no name of their own. */
export const formatWords = {
  tabs: "tab-separated text",
  semicolons: "CSV with semicolons",
  bars: "text separated by bars",
  terms: "a list of terms",
  workbook: "Excel workbook",
};

/** The library of question banks. */
export const libraryWords = {
  questions: (count: number): string => `${count.toLocaleString("en")} question${count === 1 ? "" : "s"}`,
  builtIn: "Built-in questions",
  previewClosed: "That preview has closed. Drop the file again.",
  brokenUpload: (name: string): string => `${name} did not arrive whole. Send it again.`,
  nothingToSave: "There is no question to save.",
  noSuchBank: "That bank is no longer in the library.",
  readOnly: (name: string): string => `"${name}" cannot be changed. Make a copy and edit that.`,
  staleEdit: "The bank has changed since this page showed it. Look again, then repeat the change.",
  unplayable: (reason: string): string => `This question cannot be played: ${reason}.`,
  damaged: "it is damaged",
  newer: "a later release of bigboard saved it",
  cannotOpen: (path: string, cause: string): string => `Cannot open ${path}: ${cause}. It was left as it is.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save ${path}: ${cause}. Free some space or check the folder's permissions.`,
  someSkipped: (name: string, count: number, line: number, reason: string): string =>
    `${name}: ${count} skipped, such as line ${line}: ${reason}. "bigboard questions check" lists them all.`,
};

/** The console's Questions tab. */
export const libraryPageWords = {
  dropHere: "Drop a file anywhere on this page",
  formats:
    "Excel, CSV, Kahoot, Quizizz, Blooket, Gimkit, Quizlet, GIFT, Aiken or Open Trivia. No need to edit it first.",
  chooseFile: "Choose a file",
  paste: "Paste",
  pasteLabel: "Cells copied from a spreadsheet, or any of those formats as text",
  pasteExample: "Which planet is red?\tMars\tVenus\tNeptune",
  pastedName: "Pasted questions",
  preview: "Preview",
  typeThem: "Type them in",
  newBankName: "My questions",
  reading: (name: string): string => `Reading ${name}…`,
  cannotOpen: (name: string): string =>
    `The browser could not open ${name}. If it is a folder, drop the files in it.`,

  banksTitle: "Banks",
  banksHint: "Tick the banks to play from.",
  thisRunOnly: "This run only",
  open: "Open",
  openBank: (name: string): string => `Open ${name}`,

  inPlayTitle: (count: number): string => `${libraryWords.questions(count)} in play`,
  notYetAsked: (count: number): string =>
    `${count.toLocaleString("en")} not yet asked. None repeats until they run out.`,
  allAsked: "All have been asked. Those asked longest ago come first.",
  tooFew: (needed: number): string =>
    `A game needs ${needed}. When you start one, the built-in bank can make up the rest.`,
  startAfresh: "Start afresh",
  startedAfresh: "Every question in play counts as not yet asked.",
  order: "Order",
  orders: { shuffled: "Shuffled", "in-order": "In order" },
  categories: "Categories",
  allCategories: "All categories",
  noCategory: "No category",

  found: (count: number, skipped: number, format: string): string =>
    `Read as ${format}: ${libraryWords.questions(count)} to play, ${skipped === 0 ? "none" : skipped.toLocaleString("en")} skipped.`,
  skippedCount: (count: number): string => `${count.toLocaleString("en")} skipped`,
  bankName: "Name",
  saveAndPlay: "Save and play",
  save: "Save",
  cancel: "Cancel",
  saved: (name: string): string => `"${name}" is saved and in play.`,
  columnsTitle: "Columns",
  columnsHint: "Say what each column holds.",
  columnRole: (letter: string): string => `Column ${letter}`,
  roles: {
    question: "Question",
    answer: "Right answer",
    position: "Right letter or number",
    choice: "Choice",
    wrong: "Wrong answer",
    category: "Category",
    type: "Question type",
    picture: "Picture",
    unused: "Not used",
  },
  firstRowIsHeader: "The first row holds headings",
  readLikeThis: "Read it like this",
  line: (line: number): string => `Line ${line}`,

  andMore: (count: number): string => `and ${count.toLocaleString("en")} more`,

  back: "← All banks",
  readOnly: "This bank cannot be changed, but a copy of it can.",
  copy: "Make a copy",
  copyName: (name: string): string => `Copy of ${name}`,
  putInPlay: "Play from this bank",
  exportCsv: "Export CSV",
  deleteBank: "Delete bank",
  confirmDelete: "Yes, delete it",
  reallyDelete: (name: string): string => `Delete "${name}" and its questions?`,
  addQuestion: "Add a question",
  editQuestion: "Edit question",
  edit: "Edit",
  editNumber: (number: number): string => `Edit question ${number}`,
  deleteQuestion: "Delete",
  questionDeleted: "The question is deleted.",
  questionSaved: "The question is saved.",
  wrongAnswer: (number: number): string => `Wrong answer ${number}`,
  search: "Search",
  asked: "Asked",
  emptyBank: "This bank has no questions yet.",
  noMatch: "No question matches.",
  previous: "Previous",
  next: "Next",
  range: (first: number, last: number, all: number): string =>
    `${first.toLocaleString("en")}–${last.toLocaleString("en")} of ${all.toLocaleString("en")}`,
};

// ---- The classroom and the booth ----

export const roomWords = {
  teamNames: ["Comets", "Foxes", "Dragons"],
  time: (ms: number): string => new Date(ms).toLocaleTimeString(undefined, { timeStyle: "short" }),
  dateAndTime: (ms: number): string =>
    new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  nameless: (name: string, time: string): string => `${name}, ${time}`,
  noSuchClass: (name: string): string => `There is no class "${name}". Paste its list first.`,
  noSuchPupil: (pupil: string, name: string): string => `${name} has no pupil called "${pupil}".`,
  tooFewPupils: (count: number): string =>
    `Three teams need at least three names, and this list has ${count}. Put each pupil on a line of their own.`,
  tooManyPupils: (count: number, most: number): string =>
    `This list has ${count} names, and a class may have ${most}. Paste one class at a time, or just its column of names.`,
  noSuchPrize: "That prize is no longer on the list. Its game may have been undone or deleted.",
  hasNoStock: (prize: string, rules: string): string =>
    `The ruleset "${rules}" lists no stock of "${prize}". Give the prize a stock there first.`,
};

export const classWords = {
  classes: "Classes",
  newClass: "New class",
  className: "Class name",
  classNameExample: "7B Science",
  list: "Class list",
  listExample: "Ann Lee\nBo Díaz\nCy Okafor\n…",
  listHelp:
    "Paste it from a register, a spreadsheet or an email. Numbers, headings and addresses are left out. The names stay on this computer.",
  newListFor: (name: string): string => `A new list for ${name}`,
  replaces: (name: string): string => `This replaces the pupils of ${name}. Its games stay.`,
  deal: "Deal three teams",
  cancel: "Cancel",
  teamsOf: (name: string): string => `Teams of ${name}`,
  pupils: (count: number): string => (count === 1 ? "1 pupil" : `${count} pupils`),
  captains: "The captain changes with each question and each spin, in this order.",
  noTeams: "This class has games, but no saved list.",
  absent: "Absent",
  placeOf: (pupil: string): string => `Team of ${pupil}`,
  play: "Set up their game",
  dealAgain: "Deal again",
  newList: "Paste a new list",
  games: "Reports",
  noGames: "Each game of this class will leave a report here.",
  unfinished: "Not finished",
  wonBy: (names: string): string => `Won by ${names}`,
  noWinner: "No winner",
  report: "Report",
  reportOf: (when: string): string => `Report of ${when}`,
  deleteClass: "Delete this class…",
  deleteWarning: (name: string, games: number): string =>
    `Delete the names of ${name} and ${games === 1 ? "its 1 game" : `its ${games} games`}? Phones that have joined are removed too. This cannot be undone.`,
  deleteNow: "Delete names and games",
  deleted: "The class is deleted.",
};

export const finishWords = {
  title: "Finishing time",
  about:
    "The game learns the class's pace, and leaves out questions and spins so that it ends by then. All teams keep the same share of their spins.",
  endBy: "End by",
  set: "Set",
  inMinutes: (minutes: number): string => `In ${minutes} min`,
  lift: "Lift it",
  hasPassed: "That time has passed. Give a later one today.",
  ending: (time: string): string => `Ending by ${time}`,
  waiting: "The plan appears when the game starts.",
  allFit: "every question fits",
  someFit: (fit: number, all: number): string => `time for ${fit} of ${all} questions`,
  spinsTrimmed: (count: number): string => (count === 1 ? "1 spin trimmed" : `${count} spins trimmed`),
  round: (round: number): string => `Round ${round}`,
  questionsOf: (fit: number, all: number): string => `${fit} of ${all} questions`,
  pace: "Pace",
  paceIs: (question: number, spin: number): string => `${question} s a question, ${spin} s a spin`,
  spins: "Spins",
  noneTrimmed: "none trimmed so far",
  spared: "You undid a trim, so this half is played in full. Set the time again to trim it after all.",
};

export const reportWords = {
  title: (className: string | null): string => (className ? `${className}: game report` : "Game report"),
  back: "Back",
  print: "Print",
  download: "Download CSV",
  fileName: (id: string): string => `report-${id}.csv`,
  unfinished: "This game was not played to its end.",
  winner: "Winner",
  rightOf: (right: number, all: number): string => `${right} of ${all} right`,
  mostMissed: "Most missed",
  noneMissed: "Every team got every question right.",
  missedBy: (missed: number, all: number): string => `missed by ${missed} of ${all}`,
  answered: (answers: string): string => `They said: ${answers}`,
  answerIs: (answer: string): string => `Answer: ${answer}`,
  everyQuestion: "Every question",
  noQuestions: "No question has been finished in this game.",
  captain: (name: string): string => `Captain: ${name}`,
  out: "Out",
  outcomes: {
    "buzz-right": "Right (buzzed)",
    "buzz-wrong": "Wrong (buzzed)",
    "buzz-silent": "No answer (buzzed)",
    right: "Right",
    wrong: "Wrong",
    "-": "No answer",
  },
  columns: {
    number: "No.",
    round: "Round",
    question: "Question",
    answer: "Right answer",
    category: "Category",
    gotItRight: "Who got it right",
    missedBy: "Missed by",
    mostMissed: "Most missed (rank)",
    answerOf: (team: string): string => `${team}: answer`,
    captainOf: (team: string): string => `${team}: captain`,
  },
};

export const gamesWords = {
  champions: "Champions",
  noChampion: "Nobody holds the title.",
  reign: (wins: number, total: string): string => `${wins === 1 ? "1 win" : `${wins} wins`}, ${total} in all`,
  today: "Today's best",
  noneToday: "Nobody has won yet today.",
  owed: "Prizes owed",
  noneOwed: "No prize is owed.",
  tickHelp: "Tick a prize when you hand it over.",
  prizeFor: (prize: string, winner: string): string => `${prize} for ${winner}`,
  tickAll: (count: number): string => `Tick all ${count}`,
  showAll: (count: number): string => `Show all ${count}`,
  handedOver: "Handed over lately",
  stock: "Stock",
  stockOf: "Ruleset",
  noStock:
    "No prize in this ruleset has a stock. Give one a stock, and it leaves the board when it runs out.",
  stockHelp: "A new count applies from the next game.",
  left: (prize: string): string => `${prize}: how many are left`,
  soldOut: "Out of stock",
  save: "Save",
  restocked: (prize: string, left: number): string => `${prize}: ${left} left.`,
  pastGames: "Past games",
  noGames: "Finished games appear here, each with its score sheet.",
  range: (first: number, last: number, total: number): string => `${first}–${last} of ${total}`,
  newer: "Newer",
  older: "Older",
  winner: "Winner",
  computer: "computer",
  champion: (wins: number): string => `Champion, win ${wins}`,
  retired: (wins: number): string => `Retired after win ${wins}`,
  sheet: "Score sheet",
  downloadSheet: "Download sheet",
  downloadRules: "Download its ruleset",
  report: "Report",
};

// ---- The rig ----

/** The rig's state, as the host is told of it. */
export const rigStatusWords = {
  onScreen: "Playing on screen, with keys and phones as the buttons.",
  looking: "Looking for the Arduino, and playing on screen until it answers.",
  noBoard: "No Arduino found, so playing on screen. Plug one in at any time.",
  onScreenBecause: (fault: string): string => `${fault} Playing on screen for now.`,
  emulated: "Playing on an emulated Arduino.",
  connected: (port: string): string => `Playing on the Arduino on ${port}.`,
  stockFirmware:
    "It runs node-pixel's firmware. Timing is coarser: very close buzzes may be taken in the wrong order. On an Uno or a Nano, `bigboard flash` cures that.",
  lateStop: (seat: number, square: number): string =>
    `While the link was down, seat ${seat} stopped the ring on square ${square}. That spin has not been counted.`,
  stuck: {
    buzzer: (seat: number): string => `Seat ${seat}'s buzzer is stuck down.`,
    stop: (seat: number): string => `Seat ${seat}'s stop button is stuck down.`,
  },
  stuckRemedy: "Free it, look for a short in its cable, or list it under normally_closed in the rig file.",
  lost: {
    unplugged: (port: string): string =>
      `The board on ${port} was unplugged. Plug it back in, to any USB socket, or carry on by keyboard.`,
    reset: (port: string): string =>
      `The board on ${port} restarted. If that happens again, lower the ring's brightness or give it its own supply.`,
    silent: (port: string): string =>
      `The board on ${port} has stopped answering. Check its cable or press its reset button, or carry on by keyboard.`,
  },
};

/** What is on a port, or why it gave no usable board. */
export const portWords = {
  emulator: "the emulator",
  arduino: "Arduino",
  clone: (chip: string): string => `Arduino or a clone (${chip})`,
  usbDevice: "USB device",
  notUsb: "not a USB device",
  busy: (port: string): string =>
    `${port} is in use by another program. Close the Arduino IDE's serial monitor, or the other bigboard.`,
  deniedOnLinux: (port: string): string =>
    `You do not have permission to open ${port}. Run \`sudo usermod -aG dialout $USER\`, then log out and in again.`,
  denied: (port: string): string =>
    `You do not have permission to open ${port}. Use an account that may open serial ports.`,
  missing: (port: string): string =>
    `There is no port ${port}. Plug the board in with a data cable, and run \`bigboard doctor\` to list the ports.`,
  notSerial: "it is not a serial port",
  failed: (port: string, cause: string): string =>
    `Cannot open ${port}: ${cause}. Run \`bigboard doctor\` to list the ports.`,
  silent: (port: string): string =>
    `Nothing answers on ${port}. If it is your Arduino, it has no firmware yet. Run \`bigboard flash\`.`,
  otherDevice: (port: string): string =>
    `The device on ${port} does not speak Firmata. If it is your Arduino, it runs another sketch. Run \`bigboard flash\`.`,
  setAside: (fault: string): string => `${fault} Then plug it in again.`,
  otherFirmware: (port: string, name: string): string =>
    `The board on ${port} runs ${name || "a nameless firmware"}, which cannot drive the ring. Run \`bigboard flash\`.`,
  otherVersion: (port: string, theirs: number | null, ours: number): string =>
    `The firmware on ${port} speaks ${theirs === null ? "another protocol" : `protocol ${theirs}`}, and this bigboard speaks protocol ${ours}. Run \`bigboard flash\`.`,
  unfitPin: (port: string, pin: string): string =>
    `The board on ${port} cannot use pin ${pin}. Choose another in the rig file.`,
};

/** Wiring that works but costs something, and a rig file that cannot be saved. */
export const wiringWords = {
  notOnAnUno: (pins: readonly string[]): string =>
    `An Uno or a Nano cannot use ${pins.join(", ")}. That needs a larger board with node-pixel's firmware, whose timing is coarser.`,
  mixedBuzzers:
    "Only some buzzers are normally closed. Such a switch opens earlier in its travel than the others close, which gives its seat a head start. Wire all three the same way.",
  buttonOnD13:
    "D13 also drives the board's own LED, which works against the pull-up: its button can look stuck, or answer to noise that the others ignore. Use another pin.",
  beyondUsb: (leds: number, percent: number, milliamps: number, usbPercent: number): string =>
    `${leds} LEDs at ${percent}% can draw ${milliamps} mA, more than USB can spare. Give the ring its own 5 V supply, or set brightness to ${usbPercent}.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save the rig file ${path}: ${cause}. Choose a folder you can write to.`,
};

// ---- The bench ----

/** What the bench asks and finds. */
export const benchWords = {
  board: {
    ask: "Is the Arduino connected?",
    hint: "The bench checks the LEDs, lamps and buttons in turn, and learns how they are wired. Nothing is kept until you save.",
    next: "Check the LEDs",
    port: (path: string, description: string) => `Found ${path}: ${description}.`,
    noArduino:
      "No USB port has an Arduino on it. If one is plugged in, the likely cause is a cable that only charges: try another. A clone may need the CH340 driver on Windows, and on Ubuntu the brltty package takes its port.",
    otherPorts: (paths: string) => `If your board is among ${paths}, name it with --rig.`,
    ownFirmware: "The board runs bigboard's firmware.",
    stockFirmware:
      "The board runs node-pixel's firmware. A game works, but close buzzes are timed coarsely. On an Uno or a Nano, run `bigboard flash`.",
    roundTrip: (ms: number) => `A message goes there and back in ${ms} ms.`,
    slowTrip: (ms: number) =>
      `A message goes there and back in ${ms} ms, so the screens will trail the ring. The computer is busy or a hub is slow: close other programs, and plug the board in directly.`,
  },
  colours: {
    ask: "What colour are the LEDs?",
    askAgain: "And what colour are they now?",
    hint: "Say what you see. LEDs differ in the order that they take their colours.",
    dark: (pin: string) =>
      `No light from ${pin}. The data wire is on another pin or at the LEDs' DOUT end, or they lack 5 V or a ground shared with the Arduino. Check those three wires.`,
    askPin: "Which pin is the data wire on?",
    pinHint: "Read it off the board. A button's pin would be shorted to ground by a press, so do not guess.",
    mixed:
      "A repeating pattern of colours means RGBW LEDs, which bigboard cannot drive: use WS2812B. Random colours mean a loose ground or a long data wire: shorten it, with the 330 Ω resistor at the LEDs' end.",
    frozen:
      "The colour did not change, so the LEDs have stopped hearing the Arduino. Check the data wire and the ground.",
    learned: (pin: string, order: string) => `The LEDs are on ${pin}, and their colour order is ${order}.`,
    choices: { R: "Red", G: "Green", B: "Blue", mixed: "Several colours", dark: "Nothing is lit" },
  },
  ring: {
    askCount: "How many LEDs are there?",
    countHint: "Count only those that go round the board. Leave out the spare end of a strip.",
    countLabel: "LEDs",
    askEnds: "Are the first and the last LED lit?",
    endsHint: "On a ring they are neighbours.",
    tooFew: (leds: number) => `There are more than ${leds} LEDs. Count them again.`,
    tooMany: (leds: number) =>
      `LED ${leds} did not light. There are fewer than that, or a dead LED or a broken joint stops the data before it. Count again, or run the "Each LED" step.`,
    askLit: "Which LED is lit?",
    askLitAgain: "Which LED is lit now?",
    litHint:
      "Face the board as the players do. Count the LEDs clockwise, from the one where square 1 should begin.",
    positionLabel: "Position",
    notNeighbours: (first: number, second: number) =>
      `Positions ${first} and ${second} are not neighbours, though those two LEDs follow each other on the wire. Count again. For LEDs that do not run round the board in order, list each square's in the rig file.`,
    learned: (leds: number, direction: string, firstLed: number) =>
      `${leds} LEDs run ${direction}, and square 1 begins at LED ${firstLed}.`,
    askWalk: "Does the light go clockwise from square 1?",
    square: (square: number) => `Square ${square}`,
    directions: { clockwise: "clockwise", anticlockwise: "anticlockwise" },
    endsChoices: { yes: "Yes", short: "Two are lit, but not the last", long: "Only one is lit" },
    walkChoices: { yes: "Yes", no: "No, learn the ring again" },
  },
  leds: {
    ask: "Does each LED in turn show red, green and blue?",
    stops:
      "The light stops part way. Each LED passes the data to the next, so the first dark one is dead or the joint before it is broken. Solder it again, or replace that LED.",
    colour: "An LED lacks a colour, so one of its three chips is dead. Replace that LED.",
    flicker:
      "The LEDs flicker. The ground is loose, the data wire is long, or the supply sags. Fit the 330 Ω resistor and the capacitor at the LEDs' end, and lower the brightness.",
    showing: (led: number, leds: number, colour: string) => `LED ${led} of ${leds}: ${colour}`,
    sound: (leds: number) => `All ${leds} LEDs show red, green and blue.`,
    askBrightness: "How bright may the LEDs be?",
    brightnessHint: (leds: number, percent: number) =>
      `USB can feed ${leds} LEDs up to ${percent}%. For more, they need their own 5 V supply.`,
    brightnessLabel: "Percent",
    colours: { R: "red", G: "green", B: "blue" },
    choices: {
      yes: "Yes",
      stops: "The light stops part way",
      colour: "One lacks a colour",
      flicker: "They flicker",
    },
  },
  lamps: {
    askAny: (pins: string) => `Are there podium lamps on ${pins}?`,
    anyHint: "For lamps on other pins, name them in the rig file.",
    ask: "Whose lamp is lit?",
    askAgain: "Whose lamp is lit now?",
    hint: "Seat 1 is farthest to the host's left.",
    dark: (pin: string) =>
      `The lamp on ${pin} is dark. Its LED is the wrong way round, or it needs a transistor and its own supply. The long leg goes towards the pin.`,
    joined: (pin: string, other: string, seat: number) =>
      `${pin} and ${other} both light seat ${seat}'s lamp, so their wires touch. Part them.`,
    learned: (pins: string) => `The lamps are on ${pins}.`,
    none: "The podiums have no lamps.",
    choices: {
      seat1: "Seat 1",
      seat2: "Seat 2",
      seat3: "Seat 3",
      dark: "None is lit",
      none: "There are no lamps",
    },
    anyChoices: { none: "There are no lamps", yes: "Yes" },
  },
  buttons: {
    ask: "Try each button",
    hint: "Each press should show against the right seat and button.",
    askPress: (button: string) => `Press ${button}`,
    stopHint: "Press once and let go. If one button serves as both, press the buzzer again.",
    pressHint: "Press once and let go. Seat 1 is farthest to the host's left.",
    silent: "Nothing happens",
    useBuzzer: "Use the buzzer for both",
    goWithout: "Go on without it",
    heldLow: (pins: string) =>
      `It may be stuck, as something holds ${pins} at ground. Free its cap, and look for a bare wire.`,
    wireOff:
      "A wire is off, or it is on a pin that the LEDs or lamps have. It needs COM to GND, and NO to a free pin.",
    noPin: (button: string, cause: string) => `No pin moves with ${button}. ${cause}`,
    taken: (pin: string, owner: string) =>
      `That was ${pin}, which is ${owner}. If you pressed the right button, the two share a wire: give each its own pin.`,
    askRelease: (button: string) => `Let go of ${button}`,
    releaseHint: (pin: string) =>
      `${pin} is at ground. If it stays there, the switch is normally closed, which works too.`,
    released: "Nobody is pressing it",
    found: (pin: string, button: string) => `${pin} is ${button}.`,
    missing: (button: string) =>
      `There is no pin for ${button}. The seat's other button, a key or a phone stands in. Mend it, then learn the pins again.`,
    learned: (count: number) => `Learned the pins of ${count} buttons.`,
    learn: "Learn the pins",
    learnAgain: "Learn the pins again",
    next: "They are all right",
    stuckOpen:
      "It is set as normally closed, so a broken wire looks like a press. Mend the wire, or learn the pins again.",
    stuckClosed:
      "Its cap is jammed, its wire touches ground, or it is on the switch's NC terminal. Free it, or move the wire to NO.",
    stuck: (pin: string, button: string, cause: string) => `${pin}, ${button}, is stuck down. ${cause}`,
    bounces: (pin: string, button: string, ms: number) =>
      `${pin}, ${button}, bounces for ${ms} ms. The switch is worn or a terminal is loose. Crimp it again, or replace the switch.`,
    names: {
      buzzer: (seat: number) => `seat ${seat}'s buzzer`,
      stop: (seat: number) => `seat ${seat}'s stop button`,
    },
  },
  save: {
    ask: "Save this as the rig file?",
    emulated: "This rig is emulated. If a real prop uses the same rig file, saving replaces its wiring.",
    saved: "Saved. Every game from now on uses this wiring.",
    done: "The rig file is saved",
    leave: "Leave the bench",
    noCopy: (path: string, cause: string) =>
      `Cannot keep a copy of ${path}: ${cause}. Check the folder's permissions, and save again.`,
    choices: { save: "Save", leave: "Leave without saving" },
  },
  refused: {
    answered: "That question has been answered already.",
    number: (least: number, most: number) => `Give a whole number from ${least} to ${most}.`,
    choice: "Pick one of the choices.",
    noRig: "This show runs with no rig. Start it with --rig auto, or with --rig emulated to try the bench.",
    notEmulated: "This show has no emulated rig. Start it with --rig emulated.",
    closed: "The bench is closed. Open it again.",
  },
};

/** The console's Bench tab. */
export const benchPageWords = {
  title: "Check the prop",
  about:
    "The bench tries the LEDs, lamps and buttons one by one, learns how they are really wired, and saves that as the rig file.",
  pauses: "The game will be paused. Resuming it closes the bench.",
  open: "Open the bench",
  close: "Close the bench",
  unsaved: "Not saved yet",
  steps: "Steps",
  stepNames: {
    board: "Arduino",
    colours: "Colours",
    ring: "Ring",
    leds: "Each LED",
    lamps: "Lamps",
    buttons: "Buttons",
    save: "Save",
  },
  verdicts: { ok: "OK", warning: "Warning", fault: "Fault" },
  findings: "Found so far",
  next: "Next",
  pickLed: "Click the LED that is lit on your ring.",
  position: (position: number) => `Position ${position}`,
  columns: { button: "Button", pin: "Pin", state: "State", presses: "Presses", bounce: "Bounce" },
  states: { unread: "Not read", up: "Up", down: "Down", stuck: "Stuck" },
  normallyClosed: (pin: string) => `${pin}, normally closed`,
  bounce: (ms: string) => `${ms} ms`,
};

/** The emulated rig, on its own page and in the Bench tab. */
export const propWords = {
  title: "Emulated rig",
  about:
    "The real firmware, in an emulated Uno. The LEDs are decoded from its data pin, and the buttons pull its pins.",
  ownPage: "Open in its own window",
  none: "This show has no emulated rig. Start it with --rig emulated.",
  connecting: "Connecting to the game…",
  noKey: "This page needs the host key. Open it from the console's Bench tab.",
  ring: "The ring of LEDs",
  seat: (seat: number) => `Seat ${seat}`,
  buttons: { buzzer: "Buzzer", stop: "Stop" },
  buttonName: (seat: number, button: string) => `Seat ${seat}: ${button}`,
  lampOn: (seat: number) => `Seat ${seat}'s lamp is lit`,
  lampOff: (seat: number) => `Seat ${seat}'s lamp is dark`,
  jam: "Jam",
  jamName: (button: string) => `Jam ${button}`,
  miswire: "Miswire it",
  miswireHint:
    "Two buzzers swapped, a stuck button, and a ring of 24 that is turned, reversed and RGB. Put it right at the bench.",
};
