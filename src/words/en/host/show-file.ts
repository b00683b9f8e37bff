import { questionCount } from "../author/question-count.ts";
import { number, plural } from "../grammar.ts";
import { showFileCardWords } from "./show-file-card.ts";

export const showFileWords = {
  // The lines of an import's preview.
  actions: showFileCardWords.actions,
  look: (title: string): string => (title ? `The look and sound of “${title}”` : "The look and sound"),
  ruleset: (title: string): string => `The ruleset “${title}”`,
  bank: (name: string, count: number): string => `The bank “${name}”, with ${questionCount(count)}`,
  inPlay: "Which questions are in play",
  roster: (count: number): string =>
    count === 0 ? "An empty roster" : plural(count, "The roster, with # name", "The roster, with # names"),
  setUp: "The set-up of the next game",
  settings: "The settings",
  outputs: "The stage outputs",
  media: (count: number): string => plural(count, "# picture or clip", "# pictures and clips"),
  heatsDrawn:
    "Heats are drawn here. To take the file’s roster, clear the draw in the Heats tab and import again.",
  outputsOff:
    "They arrive switched off. Check their addresses for this network in Settings, and switch them on there.",

  // `why` is one of the whole sentences below.
  refused: (why: string): string => `${why} Nothing was changed.`,
  cannotExport: (why: string): string => `The show was not exported. ${why}`,
  notAShow:
    "This is not a show file. Choose one that was made with Export in the Show tab, or with “bigboard show export”.",
  cutShort: "The file is damaged or cut short. Copy it again, or export it again.",
  damaged: (path: string): string =>
    `The file is damaged: ${path} in it is not as it was exported. Copy it again, or export it again.`,
  lacks: (path: string): string => `The file is damaged: ${path} is missing from it. Export it again.`,
  newer: "The show comes from a newer bigboard. Upgrade bigboard on this computer.",
  unknownPart: (path: string): string =>
    `The file holds ${path}, which this bigboard does not take from a show. If a newer bigboard made it, upgrade this one.`,
  leavesFolder: (path: string): string =>
    `The show has a path that could lead out of the data folder: ${path}. Rename that file where the show was made, and export it again.`,
  tooLarge: (size: number, limit: number): string =>
    `The show is too large: it comes to ${size} MB or more, and the limit is ${limit} MB. Delete banks or music that it does not need, and export it again.`,
  tooMuchText: (limit: number): string =>
    `The show is too large: its questions and rulesets pass the limit of ${limit} MB. Delete banks that it does not need, and export it again.`,
  tooManyFiles: (limit: number): string =>
    `The show is too large: it has more than ${number(limit)} files. Delete banks that it does not need, and export it again.`,
  damagedHere: (path: string): string =>
    `${path} in the data folder cannot be opened. Mend it or remove it, and try again.`,
  mediaGone: (media: string, namedBy: string): string =>
    `${namedBy} in the data folder needs ${media}, which is missing or damaged. Add that picture or clip again, or remove it from the show.`,
  givenGone: (why: string): string =>
    `Its questions were given with --questions, and cannot be read now. Put the file back, or start the show and choose other questions. ${why}`,

  notAgreed:
    "Nothing was imported, because it would replace something that you have not agreed to. Look at the changes again.",
  cannotSave: (folder: string, cause: string): string =>
    `Cannot save the show in ${folder}: ${cause}. Nothing was changed. Free some space or allow writing, and try again.`,
  unfinished: (folder: string, cause: string): string =>
    `An import into ${folder} could not be finished: ${cause}. Free some space or allow writing, and start bigboard again, which finishes it.`,

  // The command line.
  inUse: (folder: string): string =>
    `Another bigboard is using ${folder}. Import the file in its console’s Show tab, or stop it first.`,
  cannotRead: (file: string, cause: string): string => `Cannot read ${file}: ${cause}.`,
  cannotWrite: (file: string, cause: string): string => `Cannot write ${file}: ${cause}.`,
  otherFile: (file: string): string =>
    `${file} exists and is not a show file, so it was left as it is. Give another name.`,
  exported: (file: string): string => `The show is in ${file}, which holds:`,
  wouldChange: (file: string, folder: string): string => `From ${file} into ${folder}:`,
  askToReplace: "Replace these? A copy of each is kept.",
  needsReplace: "Nothing was changed. To agree to the replacements above, add --replace.",
  dryRun: "Nothing was changed, because of --dry-run.",
  imported: "The show is imported.",
};
