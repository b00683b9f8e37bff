import { SEATS } from "../../../machines/rules/basics.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { RoomStage } from "../../app/room-stage.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import { UserError } from "../../system/user-error.ts";
import { gameWords } from "../../words/en.ts";
import { watchForAbsence } from "./absence.ts";
import { type Buttons, playByButtons } from "./buttons.ts";

/** Longer than the cheer after which `play --demo` and `--games` take their turn. */
const WINNER_ON_SHOW_MS = 15_000;

export interface Booth extends Buttons {
  nextGame(abandon: boolean): void;
  nextRules(): string;
}

/** Takes the queue through game after game with nobody at the console. */
export function openBooth(
  stage: RoomStage,
  listedRules: (name: string | undefined) => Ruleset | null,
): Booth {
  const { runner, send, settings } = stage;
  const byButtons = (): boolean => settings().autoHost && settings().multipleChoice;
  /** A class has its teacher, and keeps its game and its phones for as long as they like. */
  const unattended = (): boolean => byButtons() && !runner.game()?.header.className;
  let onShow = runner.game()?.header ?? null;
  /** The last game that the operator set up. The booth's own games leave it as it is. */
  let pattern = onShow?.className === null ? onShow : null;
  /** Unset at the start, so that `--rules` decides the first game. */
  let rules: string | undefined;

  function follow(): void {
    const before = onShow;
    onShow = runner.game()?.header ?? null;
    if (onShow === before) return;
    if (onShow?.className === null) [pattern, rules] = [onShow, onShow.rules.name];
    if (!onShow && before?.className === null && byButtons()) stage.freeSeats();
  }

  const nextRules = (): string => (listedRules(rules) ?? stage.findRules(undefined)).name;

  /** Computers keep their seats, unless they had them all. One gives way to a phone that waits in its seat. */
  function nextPlayers() {
    const computers = pattern?.seats.filter((seat) => seat.computer).length ?? 0;
    if (computers === 0 || computers === SEATS.length) return undefined;
    return pattern?.position.players.map(({ seat, name }) => {
      const computer = pattern?.seats[seat - 1]?.computer;
      return computer && (runner.game() || !stage.hasPhone(seat))
        ? { name, computer }
        : { name: gameWords.defaultName(seat) };
    });
  }

  function start(abandon: boolean): string | null {
    // Phones that joined at the attract screen belong to the new players.
    const seatsAreTaken = runner.game() !== null;
    const operators = pattern;
    const reply = send({
      type: "new-game",
      rules: nextRules(),
      players: nextPlayers(),
      topUp: true,
      abandon,
    });
    pattern = operators;
    if (reply.ok && seatsAreTaken) stage.freeSeats();
    return reply.ok ? null : reply.error;
  }

  const buttons = playByButtons(stage, byButtons);
  const backToAttract = { afterMs: WINNER_ON_SHOW_MS, act: () => send({ type: "close-game" }) };
  const running = [
    buttons.close,
    watchForAbsence(stage, unattended),
    timedActions(
      stage,
      ({ position }) => (position.step === "over" && unattended() ? [backToAttract] : []),
      unattended,
    ),
    runner.changed.listen(follow),
    runner.pressed.listen(() => {
      if (byButtons() && !runner.game() && !runner.practice.state) start(false);
    }),
  ];

  return {
    ...buttons,
    nextRules,
    nextGame(abandon) {
      const refusal = start(abandon);
      if (refusal) throw new UserError(refusal);
    },
    close() {
      for (const cancel of running) cancel();
    },
  };
}
