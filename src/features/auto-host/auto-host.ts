import { at } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { Step } from "../../../machines/rules/position.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import type { Cancel } from "../../system/clock.ts";

/** How long the room gets to take in each step that waits for the host. */
const LINGER_MS: Readonly<Partial<Record<Step, number>>> = {
  intro: 4000,
  ready: 1000,
  reading: 1500,
  picked: 1200,
  revealed: 4000,
  tally: 4000,
  landed: 3000,
};
/** About 240 words a minute. */
const READING_MS_PER_LETTER = 45;
const LOOKING_MS = 1500;
/** A longer clip plays on while the buzzers are open. */
const LISTENING_MS = 5000;
const WHAMMY_EXTRA_MS = 1500;
/** With a voice, a step has had its time once its line is out. */
const AFTER_A_LINE_MS = 800;
const JUDGING_MS = 600;
const WAKING_MS = 3000;

function lingerMs({ header, position }: LiveGame, isSpoken: boolean): number | null {
  const ms = LINGER_MS[position.step];
  if (ms === undefined) return null;
  if (position.step === "reading") {
    const { question, picture, audio } = at(header.questions, position.questionIndex);
    const readingMs = isSpoken ? 0 : ms + READING_MS_PER_LETTER * plainText(question).length;
    return readingMs + (audio ? LISTENING_MS : picture ? LOOKING_MS : 0);
  }
  if (isSpoken) return AFTER_A_LINE_MS;
  return position.spin?.won?.kind === "whammy" ? ms + WHAMMY_EXTRA_MS : ms;
}

/** Does the host's part while the setting is on. A pause that a person asked for is theirs to end. */
export function autoHost(port: ShowPort, isSpoken: boolean): Cancel {
  const isOn = (): boolean => port.settings().autoHost;
  const after = (afterMs: number, type: "next" | "judge" | "resume"): TimedAction[] => [
    { afterMs, act: () => port.send({ type }) },
  ];
  const plan = (game: LiveGame): TimedAction[] => {
    if (!isOn()) return [];
    if (game.paused)
      return game.paused === "sleep" || game.paused === "recovered" ? after(WAKING_MS, "resume") : [];
    if (game.position.step === "judging") return after(JUDGING_MS, "judge");
    const ms = lingerMs(game, isSpoken);
    return ms === null ? [] : after(ms, "next");
  };
  return timedActions(port, plan, isOn);
}
