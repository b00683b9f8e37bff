import { plural } from "../grammar.ts";

/** A rig file that cannot be used, and the comments in one that we write. */
export const rigFileWords = {
  cannotRead: (path: string, cause: string): string =>
    `Cannot read the rig file ${path}: ${cause}. Check its name and permissions.`,
  notToml: (file: string, line: number, cause: string): string =>
    `${file}, line ${line}: ${cause}. Write each setting once, like pin = "D6", with plain quotes.`,
  newer: (file: string, version: number): string =>
    `${file} is a version ${version} rig file, from a newer bigboard. Update bigboard.`,
  /** `complaint` is one of those below. `line` is null for a setting that has its default. */
  wrongSetting: (file: string, line: number | null, setting: string, complaint: string): string =>
    `${file}${line ? `, line ${line}` : ""}: ${setting} ${complaint}.`,
  notAPin: 'must be a pin as the board labels it, in quotes, such as "D6" or "A0"',
  usbPin: "cannot be D0 or D1, which carry the USB link",
  notPins: 'must be a list of pins, such as ["D2"]',
  perSeat: (most: number): string =>
    `must list one pin for each seat, from 1 to ${most}, such as ["D2", "D3", "D4"]`,
  stopsPerSeat: (pins: number, seats: number): string =>
    `has ${plural(pins, "# pin", "# pins")}, but buttons.buzzers has ${seats}. List one for each seat: its buzzer's pin makes one button serve as both`,
  lampsPerSeat: (pins: number, seats: number): string =>
    `has ${plural(pins, "# pin", "# pins")}, but buttons.buzzers has ${seats}. List one for each seat, or write [] for no lamps`,
  notTrueOrFalse: "must be true or false",
  notSeconds: (least: number, most: number): string => `must be a number of seconds from ${least} to ${most}`,
  notEffects: "must be written as [[effects]], in two pairs of square brackets, once for each effect",
  notATimerPin: (pins: readonly string[]): string =>
    `must be one of ${pins.join(", ")}, since only those can make a tone without delaying the buttons`,
  mixedLevels: (pin: string): string => `differs between the effects on ${pin}. Give them all the same`,
  notVersion: (version: number): string => `must be ${version}`,
  notBetween: (least: number, most: number): string => `must be a whole number from ${least} to ${most}`,
  notOneOf: (choices: readonly string[]): string =>
    `must be one of ${choices.map((each) => `"${each}"`).join(", ")}`,
  unknown: (settings: readonly string[]): string =>
    `is not a setting here. The settings are ${settings.join(", ")}`,
  notASection: "must be a section, with its name in square brackets",
  perSquare: (squares: number): string =>
    `must hold ${squares} lists of LEDs, one for each square, such as [[1, 2], [3, 4], ...]`,
  emptySquare: "needs at least one LED",
  firstBeyond: (first: number, leds: number): string =>
    `is ${first}, but the ring has ${leds} LEDs. Lower it, or raise leds`,
  tooFewLeds: (needed: number, leds: number): string =>
    `needs ${needed} LEDs, but the ring has ${leds}. Raise leds`,
  ledBeyond: (led: number, leds: number): string =>
    `names LED ${led}, but the ring has ${leds}. Correct it, or raise leds`,
  ledTwice: (led: number): string => `names LED ${led} twice. Give each LED to one square`,
  gap: (square: number): string => `has a gap in square ${square}. List LEDs that follow each other`,
  /** `later` and `first` are from `uses`. */
  pinTaken: (pin: string, later: string, first: string): string =>
    `gives ${pin} to ${later}, but ${first} has it. Move one of them`,
  uses: {
    ring: "the ring",
    buzzer: (seat: number): string => `seat ${seat}'s buzzer`,
    stop: (seat: number): string => `seat ${seat}'s stop button`,
    lamp: (seat: number): string => `seat ${seat}'s lamp`,
    piezo: "the piezo",
    data: "the displays' DIN",
    load: "the displays' CS",
    clock: "the displays' CLK",
    effect: "an effect",
  },
  noButton: (pin: string): string => `names ${pin}, which has no button. Remove it`,
  comments: {
    top: "How this bigboard prop is wired. A setting that is left out has its default.",
    firstLed: "LEDs count from 1, where the data wire goes in. Square 1 begins at this one.",
    brightness: "In percent.",
    squares: "Squares are spread evenly over the LEDs, unless you set one of these two.",
    square: (square: number): string => `square ${square}`,
    faces: "Whether a spin shows the Whammies in red. Left out, a game with no questions does.",
    scores: "A chain of MAX7219 modules, from seat 1 on: the pins of DIN, CS and CLK.",
    scoresBrightness: "From 1 to 16.",
    buttons: "One to six seats. Give a seat the same pin in both lists to use one button for both.",
  },
};
