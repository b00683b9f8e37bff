import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { onTestFinished } from "vitest";
import { HOST } from "../../../src/engine/commands/dispatch.ts";
import { realDisk } from "../../../src/engine/store/disk.ts";
import { openLibrary } from "../../../src/features/library/library.ts";
import { toRulesetFile } from "../../../src/formats/rulesets/schema.ts";
import { PALETTES } from "../../../src/protocol/palettes.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { png, wav } from "../../support/media-files.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { markedQuestions, stage } from "../../support/stage.ts";
import { galaRules, people } from "../heats/event.ts";

export const INDEX = "bigboard-show.json";

/** The parts of a show that keeps everything in this folder. */
export async function partsIn(folder, files = []) {
  const library = await openLibrary({ words: program, dataDir: folder, files, random: seededRandom(1) });
  return { disk: realDisk(folder), library };
}

export async function showIn(folder = scratchFolder(), { files, ...options } = {}) {
  const on = await stage({ ...(await partsIn(folder, files)), ...options });
  onTestFinished(() => on.show.close());
  async function does(command) {
    const reply = await on.show.send(HOST, command);
    if (!reply.ok) throw new Error(reply.error);
    return reply.result;
  }
  return { ...on, folder, does, file: on.show.file, view: () => on.show.hostView() };
}

/** A show with something of every part. */
export async function prepared() {
  const on = await showIn();
  const stored = async (bytes, kind) => (await on.show.media.add(bytes, kind)).id;
  const [first, ...others] = markedQuestions(60);
  const bank = on.library.add("Company quiz", [
    { ...first, picture: await stored(png({ shade: 9 }), "picture") },
    ...others,
  ]);
  await on.does({ type: "choose-questions", banks: [bank], order: "in-order" });
  await on.does({
    type: "look",
    title: "Summer Gala",
    logo: await stored(png(), "picture"),
    palette: PALETTES.gala,
  });
  await on.does({ type: "own-sound", sound: "whammy", file: await stored(wav(), "audio") });
  const rules = await on.does({ type: "save-ruleset", ruleset: toRulesetFile(galaRules()) });
  await on.does({ type: "set-up", rules, players: [{ name: "Ann" }, {}, {}, {}] });
  await on.does({ type: "set-roster", list: people(12).join("\n") });
  await on.does({ type: "plan-heats", finalSeats: 4, finalPrizes: ["Holiday"] });
  await on.does({ type: "settings", calm: true });
  return on;
}

/** All that an operator has prepared, as the console sees it. */
export function preparation(on) {
  const { look, settings, setUp, heats, rulesets, library, showcase } = on.show.hostView();
  const banks = library.banks.map(({ id, name }) => ({ name, questions: on.library.bank(id).questions }));
  return { look, settings, setUp, heats, rulesets, banks, inPlay: library.inPlay, prizes: showcase.prizes };
}

/** Every file and folder, with its content. */
export function contentsOf(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : [];
  return Object.fromEntries(
    paths.map((path) => [
      path,
      statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path), "latin1") : null,
    ]),
  );
}

/** The show file with these files changed, or with null removed, and an index that vouches for them. */
export function repacked(bytes, changes, index = {}) {
  const { [INDEX]: _, ...entries } = { ...unzipSync(bytes), ...changes };
  const files = Object.entries(entries).flatMap(([path, content]) =>
    content === null ? [] : [[path, Buffer.from(content)]],
  );
  const sums = files.map(([path, content]) => [path, createHash("sha256").update(content).digest("hex")]);
  const listed = JSON.stringify({ format: 1, files: Object.fromEntries(sums), ...index });
  return zipSync({ [INDEX]: Buffer.from(listed), ...Object.fromEntries(files) });
}
