import { isDeepStrictEqual } from "node:util";
import type { ButtonsView } from "../protocol/booth.ts";
import type { Changed, Handlers, Reply } from "../protocol/command.ts";
import type { Command } from "../protocol/commands.ts";
import type { GameCommands } from "../protocol/game-commands.ts";
import type { Palette } from "../protocol/palettes.ts";
import type { Prompt } from "../protocol/prompt.ts";
import type { Settings, settingsCommands } from "../protocol/settings.ts";
import type { HostView, PublicView } from "../protocol/views.ts";
import { type Tint, tintOf } from "../rig/ring/tint.ts";
import type { Speech } from "../words/speech.ts";
import { gameHandlers } from "./commands/handlers.ts";
import type { ShowPort } from "./port.ts";
import { Runner, type RunnerParts } from "./runner/runner.ts";
import type { MediaStore } from "./store/media.ts";
import { openSettings } from "./store/settings.ts";
import type { Store } from "./store/store.ts";
import { digitsOf } from "./views/digits.ts";
import { gameView, practiceView } from "./views/game-view.ts";
import { hostGameView } from "./views/host-view.ts";
import { hostPrompt } from "./views/prompt.ts";
import { sceneOf } from "./views/scene.ts";

export interface EngineParts extends Omit<RunnerParts, "journal" | "recorded" | "champions" | "hosted"> {
  readonly store: Store;
  readonly media: MediaStore;
  /** Settings for this run alone. */
  readonly settings: Partial<Settings>;
  readonly speakIn: Speech["speakIn"];
  readonly send: (command: Command) => Reply;
  readonly viewChanged: Changed;
}

export interface Engine {
  /** For `app/` alone. A feature gets the port. */
  readonly runner: Runner;
  readonly port: ShowPort;
  readonly handlers: Handlers<GameCommands & typeof settingsCommands>;
  /** The ring takes these colours wherever its own mean nothing. */
  tintRing(palette: Palette): void;
  /** The ring and the displays say what the buttons would do, for a room with no screen. */
  showButtons(buttons: ButtonsView): void;
  publicView(): Pick<PublicView, "seq" | "game" | "practice" | "settings" | "champions">;
  hostView(): ReturnType<typeof hostGameView> & Pick<HostView, "prompt" | "languageChosen" | "rig" | "store">;
}

/** The show with no feature: the game, the settings, the ring, and the port that features are handed. */
export function openEngine(parts: EngineParts): Engine {
  const { clock, random, speed, words, rig, store, send, viewChanged } = parts;
  const settings = openSettings(store, parts.settings, (before) => {
    // With the host gone, nobody would end it.
    if (settings.view().autoHost && !before.autoHost) runner.tell({ type: "END_PRACTICE" });
    runner.follow();
    const { language } = settings.view();
    // Views and score displays hold words too, so they go out again once the words have come.
    return language === before.language ? undefined : parts.speakIn(language).then(showEveryone);
  });
  const runnerParts = {
    ...parts,
    journal: store.journals,
    recorded: store.results.follow,
    champions: store.results.champions,
    hosted: (): boolean => !settings.view().autoHost,
  };
  const runner = new Runner(runnerParts);
  const practice = () => runner.show.context.practice;

  /** Every phone asks for it after every change. */
  let prompt: Prompt | null | undefined;
  const port: ShowPort = {
    clock,
    random,
    speed,
    words,
    send,
    viewChanged,
    game: () => runner.game(),
    gameView() {
      const game = runner.game();
      return game && gameView(game, settings.view().multipleChoice);
    },
    prompt: () => (prompt ??= hostPrompt(runner.game(), practice(), settings.view())),
    settings: settings.view,
    champions: () => store.results.champions(),
    press: (press) => runner.press(press),
    onChange: runner.changed.listen,
    onCues: runner.cued.listen,
    onPress: runner.pressed.listen,
    document: store.document,
    media: parts.media,
  };

  let tint: Tint | undefined;
  let buttons: ButtonsView = { scan: null, oneButton: [], hold: null, joining: null };
  function showOnRig(): void {
    const game = port.gameView();
    const scene = sceneOf(game, practiceView(practice()), buttons, clock.now());
    const isTinted = scene.kind === "attract" || scene.kind === "joining" || scene.kind === "waiting";
    rig.show(tint && isTinted ? { ...scene, tint } : scene, settings.view().calm);
    rig.showDigits(digitsOf(port.words, game, buttons));
  }
  function showEveryone(): void {
    prompt = undefined;
    viewChanged("all");
    showOnRig();
  }
  let onShow = runner.game()?.header;
  function removeEndedRehearsal(): void {
    const before = onShow;
    onShow = runner.game()?.header;
    if (before?.rehearsal && before.id !== onShow?.id) store.removeGames([before.id]);
  }
  runner.changed.listen(removeEndedRehearsal);
  runner.changed.listen(showEveryone);
  runner.cued.listen((cues) => {
    for (const cue of cues) rig.cue(cue);
  });
  showEveryone();

  return {
    runner,
    port,
    handlers: { ...gameHandlers(runner, { ...runnerParts, settings: settings.view }), ...settings.handlers },
    tintRing(palette) {
      tint = tintOf(palette);
      showEveryone();
    },
    showButtons(next) {
      if (isDeepStrictEqual(next, buttons)) return;
      buttons = next;
      showOnRig();
    },
    publicView: () => ({
      seq: runner.seq,
      game: port.gameView(),
      practice: practiceView(practice()),
      settings: settings.view(),
      champions: port.champions().map(({ seat, name, wins, total }) => ({ seat, name, wins, total })),
    }),
    hostView: () => ({
      ...hostGameView(runner.game()),
      prompt: port.prompt(),
      languageChosen: settings.languageChosen(),
      rig: rig.status(),
      store: store.view(),
    }),
  };
}
