import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { BenchView, ButtonReading, Finding, Prompt } from "../../protocol/rig-check.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { buttonName } from "./button-watch.ts";
import { type CheckParts, openBench } from "./session.ts";

const CLEAR_LINE = "\r\x1b[K";

export function findingLine(words: Words, { verdict, text }: Finding): string {
  const { marks } = words.doctor;
  const widest = Math.max(...Object.values(marks).map((mark) => mark.length));
  return `${marks[verdict].padEnd(widest)}  ${text}`;
}

function promptLines(words: Words, { ask, hint, choices, entry }: Prompt): string[] {
  return [
    "",
    ask,
    ...(hint ? [hint] : []),
    ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`),
    ...(entry ? [`  ${words.doctor.typeNumber(entry.least, entry.most, entry.value)}`] : []),
  ];
}

function pressLine(words: Words, reading: ButtonReading): string {
  return words.doctor.press(reading.pin, buttonName(words, reading), reading.presses, reading.bounceMs ?? 0);
}

/** A choice is typed as its number or its words. */
function answerTo({ choices, entry }: Prompt, typed: string): string {
  if (entry) return typed === "" ? `${entry.value}` : typed;
  const chosen = choices.find(({ label }, index) => [`${index + 1}`, label.toLowerCase()].includes(typed));
  return chosen?.id ?? "";
}

/** The check's questions in a terminal. Resolves to whether it ended with no fault standing. */
export function checkInTerminal(
  parts: CheckParts,
  input: Readable,
  output: Writable & { isTTY?: boolean },
): Promise<boolean> {
  const { words } = parts;
  const lines = createInterface({ input });
  const say = (line: string) => output.write(`${output.isTTY ? CLEAR_LINE : ""}${line}\n`);
  let last: BenchView | null = null;

  function print(): void {
    const view = session.view();
    if (!view) return void lines.close();
    // The doctor has reported on a sound link already.
    const isNew = ({ step, verdict, text }: BenchView["findings"][number]) =>
      (step !== "board" || verdict === "fault") && !last?.findings.some((old) => old.text === text);
    for (const finding of view.findings.filter(isNew)) say(findingLine(words, finding));
    if (view.step === "buttons" && view.prompt.id === last?.prompt.id && view.prompt.showsButtons) {
      const pressed = view.buttons.filter(
        ({ presses }, index) => presses > (last?.buttons[index]?.presses ?? 0),
      );
      for (const reading of pressed) say(pressLine(words, reading));
    }
    if (view.step === "save" && last?.step !== "save") say(`\n${view.rigFile.path}:\n\n${view.rigFile.text}`);
    if (view.prompt.id !== last?.prompt.id) for (const line of promptLines(words, view.prompt)) say(line);
    if (output.isTTY && view.showing && view.showing !== last?.showing) {
      // Rewrites the line above the one being typed on.
      if (view.prompt.id !== last?.prompt.id) say("");
      output.write(`\x1b7\x1b[A${CLEAR_LINE}${view.showing}\x1b8`);
    }
    last = view;
  }

  const session = openBench(parts, print);
  say(`\n${words.doctor.howToAnswer}`);
  print();

  lines.on("line", (line) => {
    const typed = line.trim().toLowerCase();
    const view = session.view();
    if (!view || typed === "q") return session.close();
    try {
      session.answer(view.prompt.id, answerTo(view.prompt, typed));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(error.message);
    }
  });
  return new Promise((resolve) =>
    lines.on("close", () => {
      session.close();
      resolve(!last?.findings.some(({ verdict }) => verdict === "fault"));
    }),
  );
}
