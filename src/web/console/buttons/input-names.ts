import type { ConsoleWords } from "../../../words/catalogues.ts";
import type { Input } from "./bindings.ts";

interface KeyboardLayout {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each key. Only Chromium tells, and only at localhost; elsewhere we assume QWERTY. */
let layout: ReadonlyMap<string, string> = new Map();
(navigator as KeyboardLayout).keyboard?.getLayoutMap().then(
  (found) => {
    layout = found;
  },
  () => {},
);

function keyName(words: ConsoleWords, code: string): string {
  const named: Readonly<Record<string, string>> = words.settings.keyNames;
  const printed = code.startsWith("Digit") ? undefined : layout.get(code)?.toUpperCase();
  return printed ?? named[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

export function inputName(words: ConsoleWords, { device, code }: Input): string {
  if (device === "keys")
    return code
      .split(/(?<=\w)\+/)
      .map((key) => keyName(words, key))
      .join("+");
  const [, pad, part, index, sign = ""] = /^(\d+):([ab])(\d+)([+-])?$/.exec(code) ?? [];
  if (!part) return "";
  return (part === "b" ? words.settings.padButton : words.settings.padAxis)(
    Number(pad) + 1,
    Number(index) + 1,
    sign,
  );
}
