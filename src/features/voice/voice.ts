import { present } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import { arrivalCues } from "../../engine/views/cues.ts";
import type { Caller } from "../../protocol/booth.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { Cancel } from "../../system/clock.ts";
import { optionLine, voiceLine } from "./asking.ts";
import type { Speaker } from "./espeak.ts";

/** Time to press, between the end of one option and the light of the next. */
const AFTER_OPTION_MS = 600;

export interface VoiceNeeds {
  readonly speaker: Speaker;
  /** Keeps the clock still while a line is being spoken. */
  readonly hold: (held: boolean) => void;
  /** This step's options will light up in turn. */
  readonly willLight: () => boolean;
}

/** Reads the game aloud. A line belongs to its step, and is cut short when the game leaves that. */
export function openVoice(port: ShowPort, needs: VoiceNeeds): Caller & { close(): void } {
  const { clock, speed } = port;
  const moment = (): string => `${port.game()?.position.window} ${port.game()?.paused}`;
  let speaking: { readonly moment: string; cut: Cancel } | null = null;

  function hush(): void {
    speaking?.cut();
    speaking = null;
    needs.hold(false);
  }

  function say(line: string, { holds = true, restMs = 0, after = (): void => {} } = {}): void {
    if (line === "") return;
    speaking?.cut();
    const rest = (): void => {
      now.cut = clock.after(restMs / speed, () => {
        hush();
        after();
      });
    };
    const now = { moment: moment(), cut: needs.speaker(line, port.words, rest) };
    speaking = now;
    needs.hold(holds);
  }

  function announce(cues: readonly Cue[]): void {
    const [live, game] = [port.game(), port.gameView()];
    if (!live || !game || cues.some(({ practice }) => practice)) return;
    const isResumed = cues.some(({ name }) => name === "resume");
    const told = isResumed ? arrivalCues(live.history) : cues;
    // The clip begins with the question, so the voice has spoken over it.
    const after = (): void => {
      if (game.question?.audio && told.some(({ name }) => name === "question"))
        port.send({ type: "replay-clip" });
    };
    if (!game.paused) say(voiceLine(port.words, game, told, needs.willLight()), { after });
    else if (cues.some(({ name }) => name === "pause")) say(port.words.calls.paused);
  }

  const listening = [
    port.onChange(() => {
      if (speaking && speaking.moment !== moment()) hush();
    }),
    port.onCues(announce),
  ];
  return {
    call: (option, isNew) =>
      say(optionLine(port.words, present(port.gameView()), option), {
        holds: isNew,
        restMs: AFTER_OPTION_MS,
      }),
    isSpeaking: () => speaking !== null,
    close() {
      for (const stop of listening) stop();
      speaking?.cut();
    },
  };
}
