import { copyFileSync, existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import {
  BENCH_STEPS,
  type BenchStep,
  type BenchView,
  type Finding,
  type Prompt,
} from "../../protocol/rig-check.ts";
import type { CheckAccess } from "../../rig/check-access.ts";
import type { ListedPort } from "../../rig/ports/usb-ids.ts";
import type { Rig } from "../../rig/rig.ts";
import { type RigFile, rigFileText, writeRigFile } from "../../rig/rig-file.ts";
import { rigWarnings } from "../../rig/rig-warnings.ts";
import { extrasPins } from "../../rig/wiring.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { buttonFindings, watchButtons } from "./button-watch.ts";
import { linkFindings } from "./link-findings.ts";
import { type Dialogue, everyBeat, type Question, type StepTools, warning } from "./step.ts";
import { boardStep } from "./steps/board.ts";
import { buttonsStep } from "./steps/buttons.ts";
import { coloursStep } from "./steps/colours.ts";
import { extrasStep } from "./steps/extras.ts";
import { lampsStep } from "./steps/lamps.ts";
import { ledsStep } from "./steps/leds.ts";
import { ringStep } from "./steps/ring.ts";
import { saveStep } from "./steps/save.ts";

const DIALOGUES: Record<BenchStep, (tools: StepTools) => Dialogue> = {
  board: boardStep,
  colours: coloursStep,
  ring: ringStep,
  leds: ledsStep,
  lamps: lampsStep,
  buttons: buttonsStep,
  extras: extrasStep,
  save: saveStep,
};

/** A held button turns into a stuck one, and the first levels arrive, with no event to say so. */
const REFRESH_MS = 500;

export interface CheckParts {
  readonly words: Words;
  readonly rig: Pick<Rig, "status"> & {
    rigFile(): RigFile;
    reconfigure(rigFile: RigFile): void;
    bench(): CheckAccess;
  };
  /** Where the rig file is saved. */
  readonly path: string;
  readonly clock: Clock;
  /** Never rejects. */
  readonly listPorts: () => Promise<ListedPort[]>;
}

export interface BenchSession {
  /** Null once the check has closed. */
  view(): BenchView | null;
  goTo(step: BenchStep): void;
  /** Throws a UserError for an answer that is late, or that the prompt does not offer. */
  answer(promptId: number, answer: string): void;
  /** Gives the rig back to the game, on the wiring that was last saved. */
  close(): void;
}

function offers({ choices, entry }: Prompt, answer: string): boolean {
  if (choices.some(({ id }) => id === answer)) return true;
  return !!entry && /^\d+$/.test(answer) && Number(answer) >= entry.least && Number(answer) <= entry.most;
}

/** The file that is replaced may hold the builder's own comments. */
function saveBeside(words: Words, path: string, rigFile: RigFile): void {
  try {
    if (existsSync(path)) copyFileSync(path, `${path}.bak`);
  } catch (error) {
    throw new UserError(words.rigCheck.save.noCopy(path, causeOf(error)));
  }
  writeRigFile(words, path, rigFile);
}

/** Leads a builder through the steps. `changed` is called when the view may differ, and never before this returns. */
export function openBench(
  { words, rig, path, clock, listPorts }: CheckParts,
  changed: () => void,
): BenchSession {
  const access = rig.bench();
  const buttons = watchButtons(access, clock);
  const reported = new Map<BenchStep, Finding[]>();
  let saved = rig.rigFile();
  let step: BenchStep = "board";
  let dialogue: Dialogue;
  let question: Question;
  let promptId = 0;
  let showing: string | null = null;
  let stopMeanwhile: Cancel | undefined;
  let ports: ListedPort[] | null = null;
  let open = false;
  const tell = () => open && changed();

  const tools: StepTools = {
    words,
    access,
    clock,
    connected: () => rig.status().link === "connected",
    lookAtPorts: () =>
      void listPorts().then((listed) => {
        ports = listed;
      }),
    draft: () => rig.rigFile(),
    change(draft) {
      if (!isDeepStrictEqual(draft, rig.rigFile())) rig.reconfigure(draft);
    },
    report: (...findings) => void reported.set(step, findings),
    showing(words) {
      showing = words;
      tell();
    },
    save() {
      saveBeside(words, path, rig.rigFile());
      saved = rig.rigFile();
    },
  };

  function endQuestion(): void {
    stopMeanwhile?.();
    stopMeanwhile = undefined;
    showing = null;
  }

  function resume(answer: string): void {
    endQuestion();
    const next = dialogue.next(answer);
    if (next.done) {
      const hasExtras = extrasPins(rig.rigFile()).length > 0;
      const following = BENCH_STEPS.slice(BENCH_STEPS.indexOf(step) + 1).find(
        (each) => each !== "extras" || hasExtras,
      );
      if (following) goTo(following);
      else close();
      return;
    }
    question = next.value;
    promptId += 1;
    stopMeanwhile = question.meanwhile?.(resume);
    tell();
  }

  function goTo(next: BenchStep): void {
    step = next;
    reported.delete(step);
    access.paint([]);
    access.lamps([]);
    access.digits([]);
    dialogue = DIALOGUES[step](tools);
    resume("");
  }

  function close(): void {
    if (!open) return;
    open = false;
    for (const stop of [endQuestion, stopRefresh, stopPins, buttons.close]) stop();
    tools.change(saved);
    access.close();
    changed();
  }

  function view(): BenchView | null {
    if (!open) return null;
    const draft = rig.rigFile();
    const readings = buttons.readings(draft);
    const practised = step === "save" && rig.status().emulated;
    const live: Partial<Record<BenchStep, Finding[]>> = {
      board: linkFindings(words, rig.status(), ports),
      buttons: buttonFindings(words, readings),
      save: [...rigWarnings(words, draft), ...(practised ? [words.rigCheck.save.emulated] : [])].map(warning),
    };
    const { meanwhile: _, ...prompt } = question;
    return {
      step,
      prompt: { ...prompt, id: promptId },
      showing,
      findings: BENCH_STEPS.flatMap((each) =>
        [...(reported.get(each) ?? []), ...(live[each] ?? [])].map((finding) => ({ ...finding, step: each })),
      ),
      buttons: readings,
      rigFile: { path, text: rigFileText(words, draft), saved: isDeepStrictEqual(draft, saved) },
    };
  }

  goTo("board");
  const stopRefresh = everyBeat(clock, REFRESH_MS, tell);
  const stopPins = access.onPin(tell);
  open = true;

  return {
    view,
    goTo,
    close,
    answer(id, answer) {
      if (!open || id !== promptId) throw new UserError(words.rigCheck.refused.answered);
      if (!offers(question, answer)) {
        const { entry } = question;
        throw new UserError(
          entry ? words.rigCheck.refused.number(entry.least, entry.most) : words.rigCheck.refused.choice,
        );
      }
      resume(answer);
    },
  };
}
