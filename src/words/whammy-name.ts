import type { ShowWords } from "./catalogues.ts";

/** The parts of a catalogue that the room reads or hears. Editors and manuals keep the Whammy's own name. */
const SPOKEN = ["show", "board", "podium", "script", "play", "log", "advice", "calls", "chat", "voice"];
/** A word joiner: it cannot be seen, and keeps a word from being found. */
const SEAL = "\u2060";

/** Every string of a value, changed. A function's are those that it gives back, and `guard` sees its arguments first. */
function eachText(
  value: unknown,
  change: (text: string) => string,
  guard: (args: unknown) => unknown,
): unknown {
  const inner = (part: unknown): unknown => eachText(part, change, guard);
  if (typeof value === "string") return change(value);
  if (typeof value === "function") return (...args: unknown[]) => inner(value(...args.map(guard)));
  if (Array.isArray(value)) return value.map(inner);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
}

/** A catalogue in which the Whammy has the show's name for it. A team called "Whammy Busters" keeps its own. */
export function withWhammyName<Words extends ShowWords>(words: Words, name: string, plural: string): Words {
  if (name === "") return words;
  const rename = (text: string): string => words.show.renameWhammy(text, name, plural);
  const sealed = (arg: unknown): unknown =>
    Array.isArray(arg)
      ? arg.map(sealed)
      : typeof arg === "string" && rename(arg) !== arg
        ? [...arg].join(SEAL)
        : arg;
  const renamed = (text: string): string => rename(text).replaceAll(SEAL, "");
  const parts = Object.entries(words).filter(([part]) => SPOKEN.includes(part));
  return { ...words, ...(eachText(Object.fromEntries(parts), renamed, sealed) as Partial<Words>) };
}
