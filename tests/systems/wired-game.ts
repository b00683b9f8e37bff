import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { SOCKET_PATH } from "../../src/protocol/wire.ts";
import { until } from "../support/download.ts";

/** The rig is armed a moment after the step begins. It is no multiple of the heartbeat, so presses fall all through one. */
const BEFORE_PRESS_MS = 310;
const MISSED_PRESS_MS = 3000;

/** Watches as a projector does. Polling would wake the program, and so hide a read that waits for a timer. */
async function projector(show) {
  const socket = new WebSocket(new URL(SOCKET_PATH, show.urls.board.replace("http", "ws")));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.on("error", () => {}).send(JSON.stringify({ kind: "hello", role: "board" }));
  let stepped = () => {};
  socket.on("message", (text) => stepped(JSON.parse(text).view?.game?.window));
  return (window) =>
    new Promise((resolve) => {
      stepped = (shown) => shown > window && resolve(true);
    });
}

/**
 * Hosts a whole game over HTTP. Every buzz and stop is a switch on the emulated Arduino behind `pty`.
 * Gives the time of each from the switch to the projector's news of it, in ms.
 */
export async function playWiredGame(show, pty) {
  await until(async () => (await show.hostView()).rig.link === "connected");
  expect((await show.hostView()).rig).toMatchObject({ firmware: "bigboard", emulated: false });
  const stepAfter = await projector(show);
  expect(await show.send({ type: "new-game", players: ["Ann", "Bo", "Cy"] })).toMatchObject({ ok: true });
  const delays = [];
  for (let view = await show.hostView(); view.game.step !== "over"; view = await show.hostView()) {
    const { game, prompt, rig } = view;
    expect(rig.link, rig.message).toBe("connected");
    const button = { buzzing: "buzzer", spinning: "stop" }[game.step];
    if (button) {
      await sleep(BEFORE_PRESS_MS);
      const [stepped, pressedAt] = [stepAfter(game.window), performance.now()];
      pty.tap(prompt.awaited[delays.length % prompt.awaited.length], button);
      expect(await Promise.race([stepped, sleep(MISSED_PRESS_MS, false)]), `the ${button} was heard`).toBe(
        true,
      );
      delays.push(performance.now() - pressedAt);
    } else if (game.step === "answering")
      await show.send({ type: "judge", text: "so they say", right: true });
    else await show.send((prompt.options.find(({ next }) => next) ?? prompt.options[0]).command);
  }
  expect(delays.length).toBeGreaterThan(10);
  return delays;
}
