import { SEATS, type Seat } from "../../../machines/rules/basics.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import type { boothCommands } from "../../protocol/booth.ts";
import type { Feature } from "../../protocol/command.ts";
import type { RoomView } from "../../protocol/views.ts";
import type { Cancel } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import { watchForAbsence } from "./absence.ts";
import { playByButtons } from "./buttons.ts";

/** Longer than the cheer after which `play --demo` and `--games` take their turn. */
const WINNER_ON_SHOW_MS = 15_000;

export interface BoothNeeds {
  /** The ruleset of that name, or the usual one if it has been deleted. */
  readonly rulesOrUsual: (name: string | undefined) => Ruleset;
  /** The seats whose podium has one button for both. */
  readonly oneButton: () => readonly Seat[];
  readonly hasPhone: (seat: Seat) => boolean;
  readonly freeSeats: () => void;
  /** A button was pressed where the show chart lets it start a game. */
  readonly onWalkUp: (listener: () => void) => Cancel;
}

export interface Booth extends Feature<typeof boothCommands, Pick<RoomView, "scan" | "oneButton">> {
  nextRules(): string;
}

/** Takes the queue through game after game with nobody at the console. */
export function openBooth(port: ShowPort, needs: BoothNeeds): Booth {
  const { send, settings } = port;
  const byButtons = (): boolean => settings().autoHost && settings().multipleChoice;
  /** A class has its teacher, and keeps its game and its phones for as long as they like. */
  const unattended = (): boolean => byButtons() && !port.game()?.header.className;
  let onShow = port.game()?.header ?? null;
  /** The last game that the operator set up. The booth's own games leave it as it is. */
  let pattern = onShow?.className === null ? onShow : null;
  /** Unset at the start, so that `--rules` decides the first game. */
  let rules: string | undefined;

  function follow(): void {
    const before = onShow;
    onShow = port.game()?.header ?? null;
    if (onShow === before) return;
    if (onShow?.className === null) [pattern, rules] = [onShow, onShow.rules.name];
    if (!onShow && before?.className === null && byButtons()) needs.freeSeats();
  }

  const nextRules = (): string => needs.rulesOrUsual(rules).name;

  /** Computers keep their seats, unless they had them all. One gives way to a phone that waits in its seat. */
  function nextPlayers() {
    const computers = pattern?.seats.filter((seat) => seat.computer).length ?? 0;
    if (computers === 0 || computers === SEATS.length) return undefined;
    return pattern?.position.players.map(({ seat, name }) => {
      const computer = pattern?.seats[seat - 1]?.computer;
      return computer && (port.game() || !needs.hasPhone(seat))
        ? { name, computer }
        : { name: port.words.game.defaultName(seat) };
    });
  }

  function start(abandon: boolean): string | null {
    // Phones that joined at the attract screen belong to the new players.
    const seatsAreTaken = port.game() !== null;
    const operators = pattern;
    const reply = send({
      type: "new-game",
      rules: nextRules(),
      players: nextPlayers(),
      topUp: true,
      abandon,
    });
    pattern = operators;
    if (reply.ok && seatsAreTaken) needs.freeSeats();
    return reply.ok ? null : reply.error;
  }

  const buttons = playByButtons(port, needs.oneButton, byButtons);
  const backToAttract = { afterMs: WINNER_ON_SHOW_MS, act: () => send({ type: "close-game" }) };
  const running = [
    buttons.close,
    watchForAbsence(port, unattended),
    timedActions(
      port,
      ({ position }) => (position.step === "over" && unattended() ? [backToAttract] : []),
      unattended,
    ),
    port.onChange(follow),
    needs.onWalkUp(() => {
      if (byButtons()) start(false);
    }),
  ];

  return {
    view: () => ({ scan: buttons.lit(), oneButton: needs.oneButton() }),
    nextRules,
    handlers: {
      "next-game"({ abandon }) {
        const refusal = start(abandon);
        if (refusal) throw new UserError(refusal);
      },
    },
    close() {
      for (const cancel of running) cancel();
    },
  };
}
