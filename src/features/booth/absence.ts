import type { Seat } from "../../../machines/rules/basics.ts";
import type { Player, Step } from "../../../machines/rules/position.ts";
import { phaseOf } from "../../../machines/rules/summary.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import type { Cancel } from "../../system/clock.ts";
import { awaitedPeople, isPerson } from "./scan.ts";

/** Two whole questions, or two whole spins. */
const CHANCES_TO_MISS = 4;
/** A rig rules on a time-up by its own clock, so it can come a little early by ours. */
const EARLY_TIME_UP_MS = 250;
const STAND_IN_MS = 2500;

interface Chance {
  readonly window: number;
  readonly step: Step;
  readonly people: readonly Seat[];
  readonly endsAt: number;
}

/**
 * Notices when people walk off, while `isOn`. The spins of one who has left are played briskly,
 * and the game is closed once all have. It counts chances and not seconds, so that a slow
 * ruleset or a computer's long turn is not taken for an empty room.
 */
export function watchForAbsence(port: ShowPort, isOn: () => boolean): Cancel {
  const { clock, speed, send } = port;
  const away = new Set<Seat>();
  let gameId = "";
  let chance: Chance | null = null;
  let missed = 0;
  /** The window whose chance was taken, by a person or for them. */
  let takenIn: number | null = null;
  let standingIn = false;

  function hear(seat: Seat): void {
    away.delete(seat);
    missed = 0;
    takenIn = chance?.window ?? null;
  }

  /** A phone's answer is no press, so it shows only in how the step ended. */
  function review({ window, step, people, endsAt }: Chance, game: LiveGame): void {
    if (takenIn === window) return;
    const ranOut = clock.now() >= endsAt - EARLY_TIME_UP_MS / speed;
    const buzzer = game.position.question?.buzzer ?? null;
    const lostToComputer = step === "buzzing" && buzzer !== null && !isPerson(game, buzzer);
    const [only] = step === "buzzing" || step === "picking" ? [] : people;
    if (ranOut || lostToComputer) {
      missed++;
      if (step === "spinning" && only) away.add(only);
    } else if (only) hear(only);
  }

  function follow(): void {
    const game = isOn() ? port.game() : null;
    if (!game || game.paused || game.header.id !== gameId) {
      gameId = game?.header.id ?? "";
      [chance, missed] = [null, 0];
      away.clear();
    }
    if (!game) return;
    const { window, step, question } = game.position;
    const pickers = chance?.step === "picking" ? (question?.picks ?? []) : [];
    for (const { seat } of pickers) if (isPerson(game, seat)) hear(seat);
    // A clock that was held runs out later.
    const endsAt = clock.now() + (game.deadline?.leftMs ?? 0);
    if (chance && chance.window !== window) review(chance, game);
    const people = chance?.window === window ? chance.people : awaitedPeople(port);
    chance = people.length > 0 ? { window, step, people, endsAt } : null;
  }

  function plan(game: LiveGame): TimedAction[] {
    const { step } = game.position;
    if (!isOn() || game.paused || step === "over") return [];
    const awaitsTheirTurn = ({ seat, earned, passed }: Player): boolean =>
      phaseOf(step) === "board" && earned + passed > 0 && isPerson(game, seat) && !away.has(seat);
    const isDeserted = missed >= CHANCES_TO_MISS && !game.position.players.some(awaitsTheirTurn);
    if (isDeserted) return [{ afterMs: 0, act: () => send({ type: "close-game" }) }];
    const seat = phaseOf(step) === "board" ? awaitedPeople(port)[0] : undefined;
    if (seat === undefined || !away.has(seat)) return [];
    const act = (): void => {
      if (!away.has(seat)) return;
      takenIn = game.position.window;
      standingIn = true;
      send(step === "spinning" ? { type: "button", seat, button: "stop" } : { type: "time-up" });
      standingIn = false;
    };
    return [{ afterMs: STAND_IN_MS, act }];
  }

  const listening = [
    port.onPress(({ seat }) => {
      const game = port.game();
      if (game && isPerson(game, seat) && !standingIn) hear(seat);
    }),
    port.onChange(follow),
    timedActions(port, plan, isOn),
  ];
  return () => {
    for (const cancel of listening) cancel();
  };
}
