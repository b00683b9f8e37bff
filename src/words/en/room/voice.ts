import { and } from "../grammar.ts";

/** How the voice asks. What it tells is in calls.ts. */
export const voiceWords = {
  /** espeak-ng's name for this language's voice. */
  espeak: "en",
  /** Mends what espeak-ng would misread: it says a currency's sign where it stands, and "+" as "plus". */
  sayable: (line: string): string =>
    line.replace(/\$(\d(?:[\d,.]*\d)?)/g, "$1 dollars").replaceAll(" + a spin", " and a spin"),
  welcome: (names: readonly string[]): string => `Playing: ${and(names)}.`,
  pick: (names: readonly string[]): string => `${and(names)}, pick one.`,
  option: (number: number, text: string): string => `${number}: ${text}.`,
  spinOrPass: "Spin, or pass?",
  spinOrStop: "Spin, or stop and win?",
  passTo: (name: string): string => `Pass to ${name}.`,
  cash: "The cash.",
  loseWhammy: "Lose one Whammy.",
  missing:
    "--speak needs the program espeak-ng, which was not found. On Debian or a Raspberry Pi, run `sudo apt install espeak-ng`. On macOS, run `brew install espeak-ng`. On Windows, install it from github.com/espeak-ng/espeak-ng/releases, and put its folder on the PATH.",
  failed: (cause: string): string =>
    `espeak-ng could not speak (${cause}). The game goes on without a voice. Check the sound with \`espeak-ng hello\`.`,
};
