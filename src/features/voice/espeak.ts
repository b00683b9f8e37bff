import { execFile, spawnSync } from "node:child_process";
import type { Cancel } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

/** Says a line aloud, and calls `done` once it is out or has failed. Cancelling cuts it short, with no call. */
export type Speaker = (line: string, words: Words, done: () => void) => Cancel;

const PROGRAM = "espeak-ng";
/** Over twice as long as speech takes. A sound card that hangs must not hold the game's clock for ever. */
const limitMs = (line: string): number => 5000 + 200 * line.length;

/** espeak-ng reads [[…]] as phonemes, and Ctrl+A as a command. */
const asText = (line: string): string => line.replace(/\p{Cc}/gu, " ").replace(/\[(?=\[)/g, "[ ");

/** The line goes in on standard input, so it is never an option, and no shell sees it. */
export function espeak(words: Words, warn: (message: string) => void): Speaker {
  if (spawnSync(PROGRAM, ["--version"]).error) throw new UserError(words.voice.missing);
  let hasWarned = false;
  return (line, { voice }, done) => {
    const cut = new AbortController();
    const options = { signal: cut.signal, timeout: limitMs(line), windowsHide: true };
    const args = ["-v", voice.espeak, "-b", "1", "--stdin"];
    const { stdin } = execFile(PROGRAM, args, options, (error, _, stderr) => {
      if (cut.signal.aborted) return;
      // With no sound card it says so, and still ends with 0.
      const cause = /^error: (.*)/im.exec(stderr)?.[1] ?? error?.signal ?? error?.code;
      if (cause && !hasWarned) warn(voice.failed(String(cause)));
      hasWarned = Boolean(cause);
      done();
    });
    stdin?.on("error", () => {}).end(asText(voice.sayable(line)));
    return () => cut.abort();
  };
}
