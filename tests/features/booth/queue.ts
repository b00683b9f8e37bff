import { seededRandom } from "../../../src/system/random.ts";
import { room } from "../phones/room.ts";

export const BOOTH = { autoHost: true, multipleChoice: true };

const GLANCE_MS = 500;

/** A show with nobody at the console. */
export async function booth(given = {}) {
  const on = await room({ rules: "quick", settings: BOOTH, ...given });
  return {
    ...on,
    push: (seat, button = "buzzer") => on.must({ type: "button", seat, button }),
    lit: () => on.show.publicView().room.scan,
    until: (step) => on.clock.runUntil(() => on.runner.game()?.position.step === step),
  };
}

/** Three people who watch the board and have only their two buttons. Gives a function that sends them home. */
export function playByButtons(on, seed) {
  const random = seededRandom(seed);
  let window = null;
  const timers = [];
  const sendHome = () => timers.splice(0).forEach((cancel) => void cancel());
  const push = (seat, button, leastMs, mostMs) =>
    timers.push(
      on.clock.after(leastMs + random(mostMs - leastMs), () => on.must({ type: "button", seat, button })),
    );
  /** Knows two answers in three, reads the choices, and waits for the light. */
  const answer = (seat, button, readingMs) => {
    const knows = random(3) > 0;
    const look = () => {
      const lit = on.position().question.choices[on.lit().choice - 1];
      if (lit.right === knows) on.push(seat, button);
      else timers.push(on.clock.after(GLANCE_MS, look));
    };
    timers.push(on.clock.after(readingMs + random(2000), look));
  };
  const watch = () => {
    const game = on.runner.game();
    if (!game || game.position.window === window) return;
    window = game.position.window;
    sendHome();
    const { step, question, podiums, turn, decision } = on.game();
    const seats = podiums.filter((podium) => !podium.out).map((podium) => podium.seat);
    if (step === "buzzing") for (const seat of seats) push(seat, "buzzer", 700, 6000);
    if (step === "answering") answer(question.buzzer, "buzzer", 1500);
    if (step === "picking") for (const seat of question.toPick) answer(seat, "stop", 600);
    if (step === "deciding")
      push(turn, decision.passTo.length > 0 && random(8) === 0 ? "buzzer" : "stop", 1000, 4000);
    if (step === "spinning") push(turn, "stop", 2000, 7000);
    if (step === "moving" || step === "choosing") push(turn, "stop", 1500, 5000);
  };
  const stop = on.runner.changed.listen(watch);
  return () => {
    stop();
    sendHome();
  };
}
