import type { Random, Seat } from "../../machines/rules/basics.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { type Dispatch, dispatcher, HOST, settled } from "../engine/commands/dispatch.ts";
import { gameHandlers } from "../engine/commands/handlers.ts";
import { Runner } from "../engine/runner/runner.ts";
import type { Disk } from "../engine/store/disk.ts";
import { openSettings } from "../engine/store/settings.ts";
import { openStore, type Store } from "../engine/store/store.ts";
import type { TimedActionParts } from "../engine/timed-actions.ts";
import { gameView, practiceView } from "../engine/views/game-view.ts";
import { hostGameView } from "../engine/views/host-view.ts";
import { sceneOf } from "../engine/views/scene.ts";
import { autoHost } from "../features/auto-host/auto-host.ts";
import { openBoardEditor } from "../features/board-editor/board-editor.ts";
import { openAdvice } from "../features/computers/advice.ts";
import { computerPlayers } from "../features/computers/computers.ts";
import type { Library } from "../features/library/library.ts";
import { openLibraryFeature } from "../features/library/library-feature.ts";
import { openPhones, type Phones } from "../features/phones/phones.ts";
import { openRigCheck } from "../features/rig-check/rig-check.ts";
import type { Reply } from "../protocol/command.ts";
import { type Command, commands } from "../protocol/commands.ts";
import type { Button } from "../protocol/rig-status.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Feed, Show } from "../protocol/show.ts";
import type { PublicView } from "../protocol/views.ts";
import type { OpenRig } from "../rig/open-rig.ts";
import type { Rig } from "../rig/rig.ts";
import type { Clock } from "../system/clock.ts";
import { signal } from "../system/signal.ts";
import { openRooms, type Rooms } from "./rooms.ts";

export interface ShowParts {
  readonly clock: Clock;
  readonly random: Random;
  readonly disk: Disk;
  readonly library: Library;
  readonly rig: Rig;
  /** The same rig with its workbench, and its rig file. Null for a rig that has none. */
  readonly prop: { readonly rig: OpenRig; readonly rigFilePath: string } | null;
  /** The ruleset of a new game that names none. */
  readonly rules: Ruleset;
  /** Divides every wait. */
  readonly speed: number;
  /** Settings for this run alone. */
  readonly settings: Partial<Settings>;
}

export interface AssembledShow extends Show {
  /** For those who play from inside the process: the demo and the chat bot. */
  readonly backstage: TimedActionParts & { readonly random: Random };
  readonly phones: Phones;
  readonly store: Store;
  /** Leaves the rig open, for whoever opened it to close. */
  close(): Promise<void>;
}

/** The one place where the parts of a show are wired together. */
export function assembleShow(given: ShowParts): AssembledShow {
  const { clock, random, rig, prop, library, speed } = given;
  const changed = signal<"host" | "all">();
  const feed = signal<Feed>();
  const store = openStore(given.disk, clock, () => changed.send("host"));
  const settings = openSettings(store, given.settings, () => runner.follow());
  const rulesets = openBoardEditor({ ...given, changed: changed.send });

  const dealing = {
    clock,
    random,
    deck: library,
    champions: store.results.champions,
    hosted: (): boolean => !settings.view().autoHost,
    rulesFor: (name: string | undefined): Ruleset => rooms.withStockLeft(rulesets.find(name)),
  };
  const runner: Runner = new Runner({
    ...dealing,
    rig,
    speed,
    journal: store.journals,
    recorded: store.results.follow,
    graceMs: () => phones.graceMs(),
    lastPicks: () => phones.lastPicks(),
  });

  const send = (command: Command): Reply => dispatch(HOST, command);
  const backstage = { runner, clock, random, speed, send };
  const stage = {
    ...given,
    ...backstage,
    store,
    settings: settings.view,
    changed: changed.send,
    feed: feed.send,
  };
  const phones: Phones = openPhones(stage);
  const rooms: Rooms = openRooms({
    ...stage,
    hasPhone: phones.hasPhone,
    freeSeats: phones.freeSeats,
    findRules: rulesets.find,
  });
  const libraryFeature = openLibraryFeature(stage);
  const advice = openAdvice(stage);
  const workshop = openRigCheck(stage);
  const dispatch: Dispatch = dispatcher(
    commands,
    {
      ...gameHandlers(runner, dealing),
      ...settings.handlers,
      ...phones.handlers,
      ...libraryFeature.handlers,
      ...rulesets.handlers,
      ...rooms.handlers,
      ...advice.handlers,
      ...workshop.handlers,
    },
    () => runner.game()?.position.window ?? null,
  );

  function publicView(): PublicView {
    const game = runner.game();
    return {
      seq: runner.seq,
      game: game && gameView(game, settings.view().multipleChoice),
      practice: practiceView(runner.practice.state),
      settings: settings.view(),
      champions: store.results.champions(),
      join: phones.joinView(),
      room: rooms.roomView(),
    };
  }

  function showEveryone(): void {
    changed.send("all");
    const { game, practice } = publicView();
    rig.show(sceneOf(game, practice, clock.now()), settings.view().calm);
  }

  const push = (seat: Seat, button: Button): void =>
    void (prop?.rig.emulated ? prop.rig.emulated.tap(seat, button) : send({ type: "button", seat, button }));
  const running = [
    runner.changed.listen(showEveryone),
    rig.onStatus(() => changed.send("host")),
    autoHost(backstage, () => settings.view().autoHost),
    computerPlayers({ ...backstage, push }),
  ];
  showEveryone();

  return {
    backstage,
    phones,
    store,
    changed,
    feed,
    hopped: runner.hopped,
    send: async (sender, message) => settled(dispatch(sender, message)),
    publicView,
    phoneView: (id) => ({ ...publicView(), own: phones.ownView(id) }),
    hostView: () => ({
      ...publicView(),
      ...hostGameView(runner.game()),
      rig: rig.status(),
      store: store.view(),
      phones: phones.view(),
      library: libraryFeature.view(),
      rulesets: rulesets.view(),
      rooms: rooms.view(),
      advice: advice.view(),
      workshop: workshop.view(),
    }),
    async close() {
      for (const stop of running) stop();
      runner.stop();
      await Promise.all(
        [phones, rooms, libraryFeature, rulesets, advice, workshop].map((part) => part.close?.()),
      );
      store.close();
    },
  };
}
