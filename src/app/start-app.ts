import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { USUAL_SEATS } from "../../machines/rules/basics.ts";
import { questionsInAGame } from "../engine/commands/new-game.ts";
import { defaultDataFolder } from "../engine/store/data-folder.ts";
import { realDisk } from "../engine/store/disk.ts";
import { lockFolder } from "../engine/store/lock.ts";
import { storedLanguage } from "../engine/store/settings.ts";
import { savedPathOr } from "../features/board-editor/saved.ts";
import { searchThread } from "../features/computers/search-thread.ts";
import { openLibrary } from "../features/library/library.ts";
import type { StageFlags } from "../features/stage/stage.ts";
import { espeak } from "../features/voice/espeak.ts";
import { isShipped, loadRuleset } from "../formats/rulesets/load.ts";
import { BUILT_IN_LANGUAGE, DEFAULT_LANGUAGE, type Language } from "../protocol/languages.ts";
import { BUILT_IN_BANK } from "../protocol/library.ts";
import { QUIT_TOPIC } from "../protocol/quit.ts";
import type { Settings } from "../protocol/settings.ts";
import { openRig } from "../rig/open-rig.ts";
import { readRigFile, rigFilePath } from "../rig/rig-file.ts";
import { rigWarnings } from "../rig/rig-warnings.ts";
import { type RigFile, usualPodiums } from "../rig/wiring.ts";
import { type RunningServer, startServer } from "../server/server.ts";
import { systemClock } from "../system/clock.ts";
import { shippedFile } from "../system/package-root.ts";
import { secureRandom } from "../system/random.ts";
import type { Words } from "../words/catalogues.ts";
import { inWords } from "../words/phrase.ts";
import { openSpeech, type Speech } from "../words/speech.ts";
import { type AssembledShow, assembleShow } from "./assemble.ts";
import { openBrowser } from "./open-browser.ts";

/** Ctrl+C must end the program within a second, even if a port hangs. */
const CLOSING_LIMIT_MS = 800;
/** Time for the reply to `quit` to leave, before its connection is dropped. */
const LAST_REPLY_MS = 100;

export interface AppOptions extends StageFlags {
  readonly rules: string;
  /** `--rules` was given, and is not just its default. */
  readonly rulesAsked?: boolean;
  readonly questions?: readonly string[];
  readonly rig: string;
  readonly rigFile?: string;
  readonly port: number;
  readonly orNextPort?: boolean;
  readonly data?: string;
  readonly open: boolean;
  readonly json?: boolean;
  readonly language?: Language;
  readonly speak?: boolean;
  readonly seats?: number;
  readonly speed: number;
  readonly games?: number;
}

export interface Performance {
  readonly settings: Partial<Settings>;
  /** A folder inside the default data folder, for games that should not mix with real ones. */
  readonly ownFolder?: string;
  /** Runs once the pages are served, and the show ends when it resolves. Without it, Quit or Ctrl+C ends the show. */
  readonly perform?: (show: AssembledShow) => Promise<void>;
}

type Closer = () => void | Promise<void>;

function interrupted(): Promise<void> {
  return new Promise((done) => {
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => done());
  });
}

function announce(options: AppOptions, show: AssembledShow, { urls, key }: RunningServer): void {
  const { words } = show.port;
  const { rig, store, library, rulesets, setUp, game, settings } = show.hostView();
  if (options.json) console.log(JSON.stringify({ board: urls.board, host: urls.host, join: urls.join, key }));
  else {
    const rows = [
      [words.terminal.console, urls.host],
      [words.terminal.projector, urls.board],
      [words.terminal.phones, urls.join],
      ...(rig.emulated ? [[words.terminal.emulatedRig, urls.rig]] : []),
      [words.terminal.dataFolder, store.folder],
    ];
    const width = 2 + Math.max(...rows.map(([name = ""]) => name.length));
    console.log(
      `${words.terminal.on}\n${rows.map(([name = "", place]) => `  ${name.padEnd(width)}${place}`).join("\n")}`,
    );
  }
  const recovered = game?.paused ? [words.terminal.recovered] : [];
  const needed = rulesets.list.find(({ name }) => name === setUp.rules)?.questions ?? 0;
  const short = library.available < needed ? [words.terminal.tooFewQuestions(needed, library.available)] : [];
  const asksBuiltIn = short.length > 0 || library.inPlay.banks.includes(BUILT_IN_BANK);
  const english = asksBuiltIn && settings.language !== BUILT_IN_LANGUAGE ? [words.show.builtInIsEnglish] : [];
  for (const lines of [library.warnings, short, english, rulesets.warnings, store.notices, recovered]) {
    for (const line of lines) console.error(line);
  }
}

/** Prints what the rig and the disk have to say, each time that it changes. */
function reportTrouble(show: AssembledShow, messages: () => readonly (string | null)[]): Closer {
  let before: readonly (string | null)[] = [];
  const report = (): void => {
    const now = messages();
    for (const line of now) if (line && !before.includes(line)) console.error(line);
    before = now;
  };
  report();
  return show.changed.listen(report);
}

function quitAsked({ feed }: AssembledShow): Promise<void> {
  return new Promise((done) =>
    feed.listen(({ topic }) => topic === QUIT_TOPIC && setTimeout(done, LAST_REPLY_MS)),
  );
}

/** With no rig file, the emulated rig is built for as many seats as the demo has. */
function wiringFor(words: Words, { rig, rigFile, seats = USUAL_SEATS }: AppOptions, path: string): RigFile {
  const wiring = readRigFile(words, path, { optional: rigFile === undefined });
  return rig === "emulated" && !existsSync(path) ? { ...wiring, ...usualPodiums(seats) } : wiring;
}

interface Run {
  readonly dataDir: string;
  readonly speech: Speech;
  readonly closers: Closer[];
}

async function run(
  options: AppOptions,
  performance: Performance,
  { dataDir, speech, closers }: Run,
): Promise<void> {
  const [clock, random] = [systemClock, secureRandom];
  const { words } = speech;
  const path = options.rigFile ?? rigFilePath(options.data ?? defaultDataFolder());
  const speaker = options.speak ? espeak(words, console.error) : undefined;
  let servedAt = (_origin: string): void => {};
  const origin = new Promise<string>((tell) => {
    servedAt = tell;
  });
  closers.push(await lockFolder(words, dataDir, process.platform, origin), () => servedAt(""));
  const rulesSource = savedPathOr(dataDir, options.rules);
  const rules = loadRuleset(rulesSource);
  const rigFile = wiringFor(words, options, path);
  const library = await openLibrary({ words, dataDir, files: options.questions ?? [], random });
  const rig = await openRig({ words, choice: options.rig, rigFile, clock, random });
  closers.push(() => rig.close());
  const searcher = searchThread({ clock, words, warn: console.error });
  closers.push(searcher.close);
  // With no question to read or judge, a host would have nothing to do.
  const standsAlone = options.rig !== "none" && questionsInAGame(rules) === 0;
  const parts = {
    clock,
    random,
    library,
    searcher,
    speaker,
    rig,
    rules,
    rulesAsked: options.rulesAsked,
    rulesFromFile: rulesSource === options.rules && !isShipped(rules),
    speed: options.speed,
    stage: options,
    settings: {
      ...(standsAlone && { autoHost: true, multipleChoice: true }),
      ...performance.settings,
      ...(options.language && { language: options.language }),
    },
  };
  const show = assembleShow({
    ...parts,
    ...speech,
    disk: realDisk(dataDir),
    prop: { rig, rigFilePath: path },
  });
  closers.push(() => show.close());
  // An import that was finished just now may have brought another language.
  await speech.speakIn(show.port.settings().language);
  await show.stageOpened;
  // If any file that could name one cannot be read, all stay until the next start.
  library.media.clearUnused().catch(() => {});
  const server = await startServer({
    words,
    show,
    port: options.port,
    orNextPort: options.orNextPort,
    bind: options.bind,
    webRoot: shippedFile("dist", "web"),
  });
  closers.push(() => server.close());
  servedAt(new URL(server.urls.host).origin);

  const performed = performance.perform?.(show) ?? new Promise<void>(() => {});
  announce(options, show, server);
  if (standsAlone && !options.json && Object.keys(performance.settings).length === 0)
    console.log(words.terminal.standsAlone);
  for (const warning of rigWarnings(words, rigFile)) console.error(warning);
  closers.push(
    reportTrouble(show, () => [rig.status().message, show.store.view().failing, ...show.stageTroubles()]),
  );
  if (options.open) void openBrowser(words, server.urls.host);
  await Promise.race([performed, quitAsked(show)]);
}

/** Puts on a show with the real clock, disk, rig and server, and takes it all down afterwards. */
export async function startApp(options: AppOptions, performance: Performance): Promise<void> {
  const dataDir = resolve(options.data ?? join(defaultDataFolder(), performance.ownFolder ?? ""));
  const speech = await openSpeech(options.language ?? storedLanguage(realDisk(dataDir)) ?? DEFAULT_LANGUAGE);
  const closers: Closer[] = [];
  try {
    await Promise.race([interrupted(), run(options, performance, { dataDir, speech, closers })]);
  } catch (error) {
    throw inWords(speech.words, error);
  } finally {
    const limit = new Promise((done) => setTimeout(done, CLOSING_LIMIT_MS).unref());
    await Promise.race([limit, Promise.allSettled(closers.toReversed().map((close) => close()))]);
  }
}
