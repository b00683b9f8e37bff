import { createHash } from "node:crypto";
import { basename, extname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { ShowPort } from "../engine/port.ts";
import type { FolderFiles } from "../engine/store/disk.ts";
import type { MediaStore } from "../engine/store/media.ts";
import { readGivenFiles } from "../features/library/given-files.ts";
import type { Library } from "../features/library/library.ts";
import { BANKS_FOLDER, bankVersions, IN_PLAY_PATH, inPlaySchema } from "../features/library/saved-files.ts";
import { setUp1 } from "../features/set-up/stored.ts";
import { documentText, readDocument } from "../features/show-file/show-part.ts";
import { DEFAULT_RULESET, rulesetPath, rulesetText, shippedRulesetNames } from "../formats/rulesets/load.ts";
import type { Cancel } from "../system/clock.ts";
import { Problem } from "../words/phrase.ts";

export const GIVEN_PATH = "given.json";
const BANK_ID_CHARS = 12;

/** What the command line gave the last run from outside the data folder, so that an export can take it along. */
const given1 = z.object({
  /** The ruleset of a game whose set-up names none. */
  usualRules: z.string(),
  /** The last one that came from a file. The set-up may go on naming it after that run. */
  ruleset: z.object({ name: z.string(), text: z.string() }).nullable(),
  /** Null unless a `--questions` file is in play. */
  questions: z.object({ files: z.array(z.string()), inPlay: inPlaySchema }).nullable(),
});
type Given = z.output<typeof given1>;

const NOTHING: Given = { usualRules: DEFAULT_RULESET, ruleset: null, questions: null };

/** A ruleset that is saved under the same name takes the given one's place, so call `rulesSaved` with each. */
export function rememberGiven(
  port: ShowPort,
  rules: Ruleset,
  isFromFile: boolean,
  library: Library,
): { rulesSaved(name: string): void; close: Cancel } {
  const file = port.document(GIVEN_PATH, given1);
  let given = file.read() ?? NOTHING;
  function change(changes: Partial<Given>): void {
    if (isDeepStrictEqual({ ...given, ...changes }, given)) return;
    given = { ...given, ...changes };
    file.write(given);
  }
  function questions(): Given["questions"] {
    const { files, inPlay } = library.givenInPlay();
    return files.length > 0
      ? { files: files.map((path) => resolve(path)), inPlay: inPlaySchema.parse(inPlay) }
      : null;
  }
  const rulesSaved = (name: string): void => change(name === given.ruleset?.name ? { ruleset: null } : {});
  if (!isFromFile) rulesSaved(rules.name);
  change({
    usualRules: rules.name,
    questions: questions(),
    ...(isFromFile && { ruleset: { name: rules.name, text: rulesetText(rules) } }),
  });
  return { rulesSaved, close: library.changed.listen(() => change({ questions: questions() })) };
}

/** Adds the given ruleset as a saved one, and has the set-up name its ruleset outright. */
function addRules(texts: Map<string, string>, { usualRules, ruleset }: Given): void {
  const setUp = readDocument(setUp1, texts.get("set-up.json"));
  const exists = (name: string): boolean =>
    shippedRulesetNames().includes(name) || texts.has(rulesetPath(name));
  let rules =
    [setUp?.rules, usualRules].find((name) => name && (name === ruleset?.name || exists(name))) ?? null;
  if (ruleset && (ruleset.name === usualRules || (ruleset.name === rules && !exists(rules)))) {
    const name = shippedRulesetNames().includes(ruleset.name) ? `${ruleset.name}-own` : ruleset.name;
    texts.set(rulesetPath(name), ruleset.text);
    if (rules === ruleset.name) rules = name;
  }
  if (rules === DEFAULT_RULESET && setUp?.rules === null) return;
  texts.set("set-up.json", documentText({ ...setUp, rules }));
}

/** Adds each given file as a saved bank. Its id follows from its name, so a later export replaces it. */
async function addQuestions(
  texts: Map<string, string>,
  { questions }: Given,
  media: MediaStore,
): Promise<void> {
  if (!questions) return;
  const { banks } = await readGivenFiles(questions.files, media).catch((error: unknown) => {
    throw error instanceof Problem
      ? new Problem((words) => words.showFile.givenGone(error.phrase(words)))
      : error;
  });
  const ids = new Map<string, string>();
  for (const { id, name, questions } of banks) {
    const saved = createHash("sha256").update(`${id} ${name}`).digest("hex").slice(0, BANK_ID_CHARS);
    ids.set(id, saved);
    texts.set(
      `${BANKS_FOLDER}/${saved}.json`,
      documentText({ name: basename(name, extname(name)), questions }, bankVersions.of({ questions })),
    );
  }
  const { inPlay } = questions;
  texts.set(IN_PLAY_PATH, documentText({ ...inPlay, banks: inPlay.banks.map((id) => ids.get(id) ?? id) }));
}

/** Makes a show's files stand alone. The given questions' pictures and clips are put in `media`. */
export async function addGiven(
  texts: Map<string, string>,
  folder: FolderFiles,
  media: MediaStore,
): Promise<void> {
  const given = readDocument(given1, folder.read(GIVEN_PATH)) ?? NOTHING;
  addRules(texts, given);
  await addQuestions(texts, given, media);
}
