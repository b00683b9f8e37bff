import { hostname } from "node:os";
import type { Random, Seat } from "../../machines/rules/basics.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { type Dispatch, dispatcher, HOST, settled } from "../engine/commands/dispatch.ts";
import { questionsInAGame } from "../engine/commands/new-game.ts";
import { openEngine } from "../engine/engine.ts";
import type { ShowPort } from "../engine/port.ts";
import type { Runner } from "../engine/runner/runner.ts";
import { archiveOf } from "../engine/store/archive.ts";
import type { Disk } from "../engine/store/disk.ts";
import { openStore, type Store } from "../engine/store/store.ts";
import { flatView } from "../engine/views/flat.ts";
import { autoHost } from "../features/auto-host/auto-host.ts";
import { openBoardEditor } from "../features/board-editor/board-editor.ts";
import { type Booth, openBooth } from "../features/booth/booth.ts";
import { readClassList } from "../features/classroom/class-list/read.ts";
import { type Classroom, openClassroom } from "../features/classroom/classroom.ts";
import { openAdvice } from "../features/computers/advice.ts";
import { computerPlayers } from "../features/computers/computers.ts";
import type { Searcher } from "../features/computers/searcher.ts";
import { type HeatsFeature, openHeats } from "../features/heats/heats.ts";
import type { Library } from "../features/library/library.ts";
import { openLibraryFeature } from "../features/library/library-feature.ts";
import { mediaOf, openLook } from "../features/look/look.ts";
import { openScreen } from "../features/look/screen.ts";
import { openShowcase } from "../features/look/showcase.ts";
import { openPhones, type Phones } from "../features/phones/phones.ts";
import { printingHandlers } from "../features/printed-face/printed-face.ts";
import { openRecords, type Records } from "../features/records/records.ts";
import { openRigCheck } from "../features/rig-check/rig-check.ts";
import { openSetUp, type SetUp } from "../features/set-up/set-up.ts";
import { openStage, type StageFlags } from "../features/stage/stage.ts";
import type { Speaker } from "../features/voice/espeak.ts";
import { openVoice } from "../features/voice/voice.ts";
import { commands } from "../protocol/commands.ts";
import { QUIT_TOPIC } from "../protocol/quit.ts";
import type { Button } from "../protocol/rig-status.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Feed, Show } from "../protocol/show.ts";
import type { PublicView } from "../protocol/views.ts";
import type { OpenRig } from "../rig/open-rig.ts";
import type { Rig } from "../rig/rig.ts";
import { watchRing } from "../rig/ring/watch.ts";
import { seating } from "../rig/seating.ts";
import { DEFAULT_RIG_FILE } from "../rig/wiring.ts";
import type { Clock } from "../system/clock.ts";
import { type Network, systemNetwork } from "../system/network.ts";
import { signal } from "../system/signal.ts";
import type { Speech } from "../words/speech.ts";
import { rememberGiven } from "./given-files.ts";
import { mediaAccess } from "./media-access.ts";
import { showFileAccess } from "./show-file-access.ts";

export interface ShowParts extends Speech {
  readonly clock: Clock;
  readonly random: Random;
  readonly disk: Disk;
  readonly library: Library;
  readonly searcher: Searcher;
  /** Reads the game aloud. */
  readonly speaker?: Speaker;
  readonly rig: Rig;
  /** The same rig with the means to check it, and its rig file. Null for a rig that has none. */
  readonly prop: { readonly rig: OpenRig; readonly rigFilePath: string } | null;
  /** The ruleset of a new game that names none. */
  readonly rules: Ruleset;
  /** The user asked for it, so it is also the ruleset of the next game. */
  readonly rulesAsked?: boolean;
  /** It is neither a shipped nor a saved one. */
  readonly rulesFromFile?: boolean;
  /** Divides every wait. */
  readonly speed: number;
  /** Settings for this run alone. */
  readonly settings: Partial<Settings>;
  /** OSC and sACN for this run alone. */
  readonly stage?: StageFlags;
  readonly network?: Network;
}

export interface AssembledShow extends Show {
  /** For the features that a command adds: the demo and the chat bot. */
  readonly port: ShowPort;
  /** Keeps the clock still while news of a step is on its way. */
  hold(held: boolean): void;
  /** Resolves once the stage's outputs hear cues. */
  readonly stageOpened: Promise<void>;
  stageTroubles(): readonly string[];
  readonly runner: Runner;
  readonly phones: Phones;
  readonly store: Store;
  /** Leaves the rig open, for whoever opened it to close. */
  close(): Promise<void>;
}

/** The one place where the engine and the features are wired together. */
export function assembleShow(given: ShowParts): AssembledShow {
  const { clock, words, rig, prop, library, disk, searcher } = given;
  const changed = signal<"host" | "all">();
  const feed = signal<Feed>();
  const store = openStore(words, disk, clock, () => changed.send("host"));
  const archive = archiveOf(store, words);
  // Below the seating, so that a fixture lights the podium at which its player stands.
  const watched = watchRing(rig, clock);
  const { rig: seatedRig, podiums } = seating(watched.rig, prop?.rig ?? null);
  const engine = openEngine({
    ...given,
    rig: seatedRig,
    store,
    deck: library,
    missedBy: (className) => classroom.missedBy(className).map(({ question }) => question),
    media: library.media,
    send: (command) => dispatch(HOST, command),
    viewChanged: changed.send,
    rulesFor: (name) => records.withStockLeft(boardEditor.find(name)),
    graceMs: () => phones.graceMs(),
    lastPicks: () => phones.lastPicks(),
  });
  const { runner, port } = engine;

  const holds = new Set<string>();
  const holdFor =
    (reason: string) =>
    (held: boolean): void => {
      holds[held ? "add" : "delete"](reason);
      runner.tell({ type: holds.size > 0 ? "HOLD" : "RELEASE" });
    };

  const push = (seat: Seat, button: Button): void =>
    void (prop?.rig.emulated && seat <= prop.rig.emulated.seats
      ? prop.rig.emulated.tap(seat, button)
      : port.send({ type: "button", seat, button }));

  const givenFiles = rememberGiven(port, given.rules, given.rulesFromFile ?? false, library);
  const boardEditor = openBoardEditor(port, {
    rules: given.rules,
    disk,
    onSaved(rules, before) {
      records.rulesSaved(rules, before);
      givenFiles.rulesSaved(rules.name);
    },
  });
  const banks = openLibraryFeature(port, library);
  const phones: Phones = openPhones(port, {
    register: () => classroom.register(),
    nextSeats: () => setUp.seatHolders(),
    seatsWillBeFreed: () => booth.clearsItself(),
  });
  const records: Records = openRecords(port, {
    archive,
    findRules: (name) => (name === undefined ? setUp.rules() : boardEditor.find(name)),
    listedRules: boardEditor.listed,
  });
  const classroom: Classroom = openClassroom(port, {
    archive,
    disk,
    classSetUp: () => setUp.className(),
    votesIn: phones.votesIn,
    joinedPupils: phones.joinedPupils,
    changed: phones.reconsider,
    forgetPhones: phones.forget,
    forgetWinners: records.forget,
    classDeleted: () => setUp.forgetDeletedClass(),
  });
  const heats: HeatsFeature = openHeats(port, {
    readNames: readClassList,
    rules: () => setUp.rules(),
    questionsNotYetAsked: () => library.view().notYetAsked,
    takeBack: records.takeBack,
    changed: phones.reconsider,
  });
  const setUp: SetUp = openSetUp(port, {
    rulesAsked: given.rulesAsked ? given.rules.name : null,
    findRules: boardEditor.find,
    listedRules: boardEditor.listed,
    teamsOf: classroom.teamsOf,
    nextHeat: heats.next,
    phoneIn: phones.phoneIn,
    playsByPhone: phones.playsByPhone,
    changed: phones.reconsider,
    begin: (game) => engine.handlers["new-game"](heats.withPrizesKept(game), HOST),
  });
  const voice = given.speaker
    ? openVoice(port, { speaker: given.speaker, hold: holdFor("voice"), willLight: () => booth.scans() })
    : null;
  const booth: Booth = openBooth(port, {
    voice,
    nextIsForAClass: () => setUp.className() !== null,
    podiums,
    openGame: {
      isNext: () => questionsInAGame(setUp.rules()) === 0 && setUp.isOpen(),
      start: setUp.startOpen,
    },
    makeWay: () => phones.makeWay(setUp.champions().map(({ person }) => person)),
    dropAbsentChampions: phones.dropAbsentChampions,
    onWalkUp: runner.walkedUp.listen,
  });
  const look = openLook(port, ({ palette, whammyName, whammyPlural }) => {
    engine.tintRing(palette);
    given.nameWhammy(whammyName, whammyPlural);
  });
  const screen = openScreen(port);
  const showcase = openShowcase(port, () => records.withStockLeft(setUp.rules()));
  const advice = openAdvice(port, searcher);
  const rigCheck = openRigCheck(port, {
    prop,
    feed: feed.send,
    borrowRig() {
      runner.tell({ type: "CHECK" });
      return () => void runner.tell({ type: "END_CHECK" });
    },
    onRigReclaimed: runner.checkEnded.listen,
  });
  const stage = openStage(port, {
    flags: given.stage ?? {},
    network: given.network ?? systemNetwork,
    ring: watched.ring,
    seats: () => setUp.seatHolders().length,
    rules: () => setUp.rules().name,
    identity: `${hostname()} ${disk.folder}`,
    fault: console.error,
  });
  const features = [
    stage,
    screen,
    boardEditor,
    banks,
    phones,
    records,
    classroom,
    heats,
    booth,
    advice,
    rigCheck,
  ];
  const showButtons = (): void => engine.showButtons(booth.view());
  showButtons();
  const running = [
    givenFiles.close,
    rig.onStatus(() => changed.send("host")),
    changed.listen(showButtons),
    // Again, once the booth has followed the change.
    port.onChange(showButtons),
    changed.listen((audience) => audience === "host" && showcase.reconsider()),
    () => voice?.close(),
    autoHost(port, voice !== null),
    computerPlayers(port, { searcher, push }),
  ];

  const dispatch: Dispatch = dispatcher(
    commands,
    {
      ...engine.handlers,
      ...setUp.handlers,
      ...boardEditor.handlers,
      ...printingHandlers(port, () => (prop?.rig.rigFile() ?? DEFAULT_RIG_FILE).ring),
      ...banks.handlers,
      ...phones.handlers,
      ...records.handlers,
      ...classroom.handlers,
      ...heats.handlers,
      ...booth.handlers,
      ...look.handlers,
      ...screen.handlers,
      ...advice.handlers,
      ...rigCheck.handlers,
      ...stage.handlers,
      quit: () => feed.send({ topic: QUIT_TOPIC, news: true }),
    },
    () => runner.game()?.position.window ?? null,
    words,
    () => port.settings().language,
  );

  const publicView = (): PublicView => ({
    ...engine.publicView(),
    join: phones.joinView(),
    poll: phones.poll(),
    teams: classroom.shownTeams(),
    look: look.view(),
    screen: screen.view(),
    showcase: runner.game() ? null : showcase.view(),
    bracket: !runner.game() && setUp.isForHeats() ? heats.bracket() : null,
    heat: heats.onShow(),
    room: { leaderboard: records.leaderboard(), ...booth.view() },
  });
  const openedAt = clock.date();

  return {
    port,
    hold: holdFor("news"),
    holdForPicture: holdFor("picture"),
    stageOpened: stage.opened,
    stageTroubles: () => stage.view().troubles,
    runner,
    phones,
    store,
    changed,
    feed,
    media: mediaAccess(port, () => mediaOf(look.view())),
    file: showFileAccess({ words, store, media: library.media }, (paths) => {
      boardEditor.reopen(paths);
      library.reopen();
    }),
    cued: runner.cued,
    hopped: runner.hopped,
    send: async (sender, message) => settled(dispatch(phones.inTeam(sender), message)),
    publicView,
    flatView: () => flatView(port),
    phoneView: (id) => ({ ...publicView(), ...phones.shareOf(id) }),
    hostView() {
      const { changes, ...classes } = classroom.view();
      const revision = `${openedAt} ${changes + records.view().changes}`;
      return {
        ...publicView(),
        ...engine.hostView(),
        setUp: setUp.view(),
        heats: heats.view(),
        showcase: showcase.view(),
        phones: phones.view(),
        library: banks.view(),
        rulesets: boardEditor.view(),
        rooms: { revision, ...classes, nextRules: setUp.rules().name },
        advice: advice.view(),
        stage: stage.view(),
        workshop: rigCheck.view(),
      };
    },
    async close() {
      for (const stop of running) stop();
      runner.stop();
      await Promise.all(features.map((feature) => feature.close?.()));
      store.close();
    },
  };
}
