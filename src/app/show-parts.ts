import { roster1, USUAL_PLAN } from "../features/heats/roster.ts";
import {
  BANK_NAMES,
  BANKS_FOLDER,
  bankSchema,
  bankVersions,
  IN_PLAY_PATH,
  inPlaySchema,
  USUAL_IN_PLAY,
} from "../features/library/saved-files.ts";
import { landedSetUp, setUp1, travellingSetUp, USUAL_SET_UP } from "../features/set-up/stored.ts";
import { checkCarried, rulesetsPart } from "../features/show-file/rulesets.ts";
import { documentPart, type Place, readDocument, type ShowPart } from "../features/show-file/show-part.ts";
import { countOn, landedStage } from "../features/stage/landing.ts";
import { lookSchema } from "../protocol/look.ts";
import { PLAIN_LOOK } from "../protocol/plain-look.ts";
import { settingsSchema } from "../protocol/settings.ts";
import { stageSchema } from "../protocol/stage.ts";

/** Menus tell banks apart by name, so one that lands beside another of its name gets a number. */
function freeBankName(wanted: string, { path, folder, show }: Place): string {
  const taken = folder
    .list(BANKS_FOLDER)
    .filter((name) => BANK_NAMES.test(name))
    .map((name) => `${BANKS_FOLDER}/${name}`)
    .filter((other) => other !== path && !show.has(other))
    .map(
      (other) => readDocument(bankSchema.pick({ name: true }), folder.read(other), bankVersions.newest)?.name,
    );
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

/** All that a show file holds, besides the media that these name. Nothing else leaves the folder, or enters it. */
export const SHOW_PARTS: readonly ShowPart[] = [
  documentPart("look.json", lookSchema, {
    what:
      ({ title }) =>
      (words) =>
        words.showFile.look(title),
    usual: PLAIN_LOOK,
  }),
  rulesetsPart,
  documentPart({ folder: BANKS_FOLDER, names: BANK_NAMES }, bankSchema, {
    what:
      ({ name, questions }) =>
      (words) =>
        words.showFile.bank(name, questions.length),
    versions: bankVersions,
    landing: (bank, _here, place) => ({ ...bank, name: freeBankName(bank.name, place) }),
  }),
  documentPart(IN_PLAY_PATH, inPlaySchema, {
    what: () => (words) => words.showFile.inPlay,
    usual: USUAL_IN_PLAY,
  }),
  documentPart("roster.json", roster1, {
    what:
      ({ names }) =>
      (words) =>
        words.showFile.roster(names.length),
    usual: USUAL_PLAN,
    keptBecause: (folder) =>
      folder.read("heats.json") === null ? null : (words) => words.showFile.heatsDrawn,
  }),
  documentPart("set-up.json", setUp1, {
    what: () => (words) => words.showFile.setUp,
    usual: USUAL_SET_UP,
    travelling: travellingSetUp,
    landing(setUp, here, { show }) {
      checkCarried(setUp.rules, show);
      return landedSetUp(setUp, here);
    },
  }),
  documentPart("settings.json", settingsSchema.partial(), {
    what: () => (words) => words.showFile.settings,
    landing: (settings, here) => ({ ...here, ...settings }),
  }),
  documentPart("stage.json", stageSchema, {
    what: () => (words) => words.showFile.outputs,
    landing: landedStage,
    note: (stage, landed) => (countOn(landed) < countOn(stage) ? (words) => words.showFile.outputsOff : null),
  }),
];
