import { orThrow } from "../../engine/commands/dispatch.ts";
import type { ShowPort } from "../../engine/port.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import type { ButtonsView, boothCommands, Caller } from "../../protocol/booth.ts";
import type { Feature, Reply } from "../../protocol/command.ts";
import type { Podiums } from "../../rig/seating.ts";
import type { Cancel } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import { watchForAbsence } from "./absence.ts";
import { playByButtons } from "./buttons.ts";
import { joinByButton, type OpenGame } from "./joining.ts";

/** Longer than the cheer after which `play --demo` and `--games` take their turn. */
const WINNER_ON_SHOW_MS = 15_000;

export interface BoothNeeds {
  readonly nextIsForAClass: () => boolean;
  readonly podiums: Podiums;
  readonly openGame: OpenGame;
  /** Frees the last players' seats, but for a champion's. */
  readonly makeWay: () => void;
  readonly voice: Caller | null;
  readonly dropAbsentChampions: () => void;
  /** A button was pressed where the show chart lets it start a game. */
  readonly onWalkUp: (listener: () => void) => Cancel;
}

export interface Booth extends Feature<typeof boothCommands, ButtonsView> {
  /** The game on show will be put away, and its seats freed, with nobody asking. */
  clearsItself(): boolean;
  /** This step has options that light up in turn. */
  scans(): boolean;
}

/** Takes the queue through game after game with nobody at the console. */
export function openBooth(port: ShowPort, needs: BoothNeeds): Booth {
  const { send, settings } = port;
  const byButtons = (): boolean => settings().autoHost && settings().multipleChoice;
  /** A class has its teacher, and keeps its game and its phones for as long as they like. */
  const unattended = (): boolean => byButtons() && !port.game()?.header.className;
  let onShow = port.game()?.header ?? null;

  function follow(): void {
    const before = onShow;
    onShow = port.game()?.header ?? null;
    if (!onShow && before?.className === null && byButtons()) needs.makeWay();
  }

  function start(abandon: boolean): Reply {
    const game = port.game();
    if (game && game.position.step !== "over" && !abandon) throw new UserError(port.words.game.gameRunning);
    // Phones that joined at the attract screen belong to the new players.
    if (game && !needs.nextIsForAClass()) needs.makeWay();
    needs.dropAbsentChampions();
    const reply = send({ type: "start-game", abandon });
    // With no question in play, the button would do nothing, and nobody is there to say why.
    return reply.ok ? reply : send({ type: "start-game", topUp: true, abandon });
  }

  const buttons = playByButtons(port, needs.podiums, byButtons, needs.voice);
  const joining = joinByButton(port, needs.podiums, needs.openGame, byButtons);
  const backToAttract = { afterMs: WINNER_ON_SHOW_MS, act: () => send({ type: "close-game" }) };
  const running = [
    buttons.close,
    joining.close,
    watchForAbsence(port, unattended),
    timedActions(
      port,
      ({ position }) => (position.step === "over" && unattended() ? [backToAttract] : []),
      unattended,
    ),
    port.onChange(follow),
    needs.onWalkUp(() => {
      if (byButtons() && !joining.takesThePress()) start(false);
    }),
  ];

  return {
    view: () => ({
      scan: buttons.lit(),
      oneButton: needs.podiums.oneButton(),
      hold: buttons.hold(),
      joining: joining.view(),
    }),
    clearsItself: () => port.game() !== null && unattended(),
    scans: buttons.scans,
    handlers: { "next-game": ({ abandon }) => orThrow(start(abandon)) },
    close() {
      for (const cancel of running) cancel();
    },
  };
}
