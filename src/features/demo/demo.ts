import { at, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import { LEVELS } from "../../protocol/game-commands.ts";
import { UserError } from "../../system/user-error.ts";

const CELEBRATION_MS = 10_000;

/** Resolves once that many games have ended and been cheered. `between` follows each of the others. */
export function afterGames(
  port: ShowPort,
  games = Number.POSITIVE_INFINITY,
  between = (): void => {},
): Promise<void> {
  const found = port.game();
  const alreadyOver = found?.position.step === "over" ? found.header.id : null;
  const ended = new Set<string>();
  return new Promise((resolve) => {
    const stop = timedActions(port, ({ header, position }) => {
      if (position.step !== "over" || header.id === alreadyOver) return [];
      if (Number.isFinite(games)) ended.add(header.id);
      const finish = (): void => {
        stop();
        resolve();
      };
      return [{ afterMs: CELEBRATION_MS, act: ended.size < games ? between : finish }];
    });
  });
}

/** Plays game after game with computer players, and resolves after `games` of them. */
export function playDemo(port: ShowPort, games?: number, seats = USUAL_SEATS): Promise<void> {
  const { send } = port;
  const found = port.game();
  const unfinished = found !== null && found.position.step !== "over";
  if (unfinished && found.header.seats.some((seat) => !seat.computer))
    throw new UserError(port.words.game.demoWouldEndAGame);
  const players = seatsUpTo(seats).map((seat) => ({
    name: at(port.words.game.demoNames, seat - 1),
    computer: { level: at(LEVELS, (seat - 1) % LEVELS.length) },
  }));
  const begin = (): void => {
    const reply = send({ type: "new-game", players, topUp: true, abandon: true, remember: false });
    if (!reply.ok) throw new UserError(reply.error);
  };
  if (!unfinished || found.header.seats.length !== seats) begin();
  return afterGames(port, games, begin);
}
