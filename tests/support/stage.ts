import { assembleShow } from "../../src/app/assemble.ts";
import { memoryDisk } from "../../src/engine/store/disk.ts";
import { storedLanguage } from "../../src/engine/store/settings.ts";
import { openLibrary } from "../../src/features/library/library.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { screenRig } from "../../src/rig/screen-rig.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program } from "../../src/words/en/program.ts";
import { openSpeech } from "../../src/words/speech.ts";
import { fakeClock } from "./fake-clock.ts";
import { instantSearcher } from "./instant-searcher.ts";

export const PLAYERS = ["Ann", "Bo", "Cy"];
export const SIX_PLAYERS = [...PLAYERS, "Dev", "Eli", "Flo"];

/** Questions whose every text is unlike any other, so that a leak can be found by searching. */
export function markedQuestions(count = 40) {
  return Array.from({ length: count }, (_, index) => ({
    question: `Question q${index}q?`,
    answer: `right r${index}r`,
    wrong: [`wrong x${index}x`, `wrong y${index}y`, `wrong z${index}z`],
  }));
}

const builtIn = openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });

/** A library that deals the same questions, in order, to every game. */
async function libraryOf(questions, words) {
  const isEnglish = words.library === program.library;
  const library = isEnglish
    ? builtIn
    : openLibrary({ words, dataDir: null, files: [], random: seededRandom(1) });
  const deal = ({ count, spare }) =>
    questions.length < count
      ? { short: count - questions.length }
      : { questions: questions.slice(0, count + spare) };
  return { ...(await library), deal, asked() {} };
}

/**
 * A whole show but its server: by default on a fake clock, with no Arduino and nothing on disk.
 * `rules` is a name or a ruleset. Any of `assembleShow`'s parts may be given.
 */
export async function stage({ seed = 1, rules = "tv", questions = markedQuestions(), ...given } = {}) {
  const { clock = fakeClock(), random = seededRandom(seed) } = given;
  const speech = await openSpeech(
    given.settings?.language ?? storedLanguage(given.disk ?? memoryDisk()) ?? "en",
  );
  const parts = {
    clock,
    random,
    disk: memoryDisk(),
    ...speech,
    searcher: instantSearcher,
    prop: null,
    speed: 1,
    settings: {},
    rules: typeof rules === "string" ? loadRuleset(rules) : rules,
    ...given,
    rig: given.rig ?? screenRig({ words: speech.words, clock, random }),
    library: given.library ?? (await libraryOf(questions, speech.words)),
  };
  const show = assembleShow(parts);
  const { runner } = show;
  const { send } = show.port;
  return {
    ...parts,
    show,
    runner,
    /** Sends as the host, and gives the reply. */
    send,
    /** Sends as the host, and throws if the command is refused. */
    must(command) {
      const reply = send(typeof command === "string" ? { type: command } : command);
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.error}`);
      return reply.result;
    },
    game: () => show.publicView().game,
    position: () => runner.game().position,
  };
}

/** Takes the plain next step until the game rests at `step`. Nobody buzzes or picks on the way. */
export function goTo(on, step) {
  for (let steps = 0; on.position().step !== step; steps++) {
    if (steps > 200) throw new Error(`never came to ${step}`);
    on.must("next");
  }
}

/** Starts a game, hands out spins by correction, and stops at the first press-or-pass. */
export function toTheBoard(on, spins = [2, 3, 4]) {
  on.must({ type: "new-game", players: PLAYERS, abandon: true });
  goTo(on, "tally");
  for (const [index, earned] of spins.entries()) on.must({ type: "correct", seat: index + 1, earned });
  on.must("next");
}

/** From press-or-pass, lands on a chosen square and face, by way of an interrupted spin. */
export function landOn(on, square, face, others = []) {
  for (const command of ["next", "pause", { type: "enter-stop", square, face, others }, "resume"])
    on.must(command);
}
