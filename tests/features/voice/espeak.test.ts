import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { espeak } from "../../../src/features/voice/espeak.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { runProgram } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";

const REAL = execFileSync("sh", ["-c", 'command -v "espeak-ng"'], { encoding: "utf8" }).trim();
const WAV_BYTES_PER_SECOND = 44_100;

/** Puts a script first on the PATH, in the program's place. */
function inPlaceOfEspeak(script, files = {}) {
  const folder = scratchFolder({ ...files, "espeak-ng": `#!/bin/sh\ncd "$(dirname "$0")"\n${script}\n` });
  chmodSync(join(folder, "espeak-ng"), 0o755);
  vi.stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
  return folder;
}
const speak = (speaker, line) => new Promise((done) => speaker(line, words, done));
afterEach(() => vi.unstubAllEnvs());

it("speaks a quick game into a file, with no answer before its reveal", async () => {
  const rows = Array.from({ length: 12 }, (_, n) => `Riddle ${n}?,apple ${n}a,pear ${n}b,plum ${n}c`);
  const folder = inPlaceOfEspeak(
    `[ "$1" = --version ] && exit\ntee -a said.txt | ${REAL} --stdout "$@" >> game.wav\necho >> said.txt`,
    { "bank.csv": ["question,answer,wrong 1,wrong 2", ...rows].join("\n") },
  );
  const flags = "play --demo --speak --rules quick --games 1 --speed 200 --rig none --port 0 --no-open";
  const run = await runProgram([
    ...flags.split(" "),
    "--data",
    join(folder, "data"),
    "--questions",
    join(folder, "bank.csv"),
  ]);
  expect(run).toMatchObject({ code: 0, stderr: expect.not.stringContaining("espeak") });

  const lines = readFileSync(join(folder, "said.txt"), "utf8").trim().split("\n");
  const asked = lines.flatMap((line) => /Riddle (\d+)\?/.exec(line)?.[1] ?? []);
  expect(asked.length).toBeGreaterThan(3);
  for (const n of asked) {
    const before = lines.slice(
      0,
      lines.findIndex((line) => line.startsWith(`The answer is: apple ${n}a.`)) + 1,
    );
    const singlingOut = before.filter((line) => line.includes(`apple ${n}a`) && !line.includes(`pear ${n}b`));
    expect(singlingOut).toEqual([before.at(-1)]);
  }
  expect(lines.at(-1)).toMatch(/wins? with \d[\d,]* dollars|nobody wins/);
  const sound = readFileSync(join(folder, "game.wav"));
  expect(sound.toString("latin1").match(/RIFF.{4}WAVE/gs)).toHaveLength(lines.length);
  expect(sound.length / WAV_BYTES_PER_SECOND).toBeGreaterThan(lines.length);
});

it("hands over text that looks like an option, a command or phonemes as text", async () => {
  const folder = inPlaceOfEspeak(`exec ${REAL} -q -x "$@" > phonemes.txt`);
  await speak(espeak(words, expect.unreachable), "-w made.wav $(touch made) [[zzz]] \u0001500S `touch made`");
  expect(readdirSync(folder).sort()).toEqual(["espeak-ng", "phonemes.txt"]);
  const phonemes = readFileSync(join(folder, "phonemes.txt"), "utf8");
  expect(phonemes).toMatch(/z.Edz.Edz.Ed/);
  expect(phonemes).toContain("h'VndrI2d");
  expect(existsSync("made")).toBe(false);
});

it("reports a missing sound card once, and lets the game go on", async () => {
  inPlaceOfEspeak('echo "error: No such file or directory" >&2');
  const warnings = [];
  const speaker = espeak(words, (warning) => warnings.push(warning));
  for (const line of ["One.", "Two."]) await speak(speaker, line);
  expect(warnings).toEqual([expect.stringMatching(/No such file or directory.*goes on without a voice/)]);
});

it("says how to get the program", () => {
  vi.stubEnv("PATH", scratchFolder());
  expect(() => espeak(words, expect.unreachable)).toThrow(/not found.*apt install espeak-ng/);
});
