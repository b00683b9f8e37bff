import type { Command } from "../../protocol/commands.ts";
import type { StagePhrase } from "../../protocol/stage.ts";

interface Form {
  /** The fields that the arguments fill, in order. A seat is left out by giving fewer. */
  readonly fields?: readonly string[];
  /** Left out, the address names the command. */
  readonly command?: { readonly type: Command["type"] } & Record<string, unknown>;
}

const PLAIN: Form = {};
const SEAT: Form = { fields: ["seat"] };

/** All that OSC can do. No form has a field that abandons a game, and no command here reads or deletes. */
export const OSC_FORMS: Readonly<Record<string, Form>> = {
  "start-game": PLAIN,
  "new-game": { command: { type: "start-game" } },
  "next-game": PLAIN,
  next: PLAIN,
  option: { fields: ["number"] },
  "show-question": PLAIN,
  "replay-clip": PLAIN,
  "replace-question": PLAIN,
  "open-buzzers": PLAIN,
  buzz: { fields: ["seat"], command: { type: "button", button: "buzzer" } },
  button: { fields: ["seat", "button"] },
  answer: SEAT,
  judge: { fields: ["text"] },
  right: { command: { type: "judge", right: true } },
  wrong: { command: { type: "judge", right: false } },
  pick: { fields: ["seat", "choice"] },
  "time-up": PLAIN,
  reveal: PLAIN,
  press: SEAT,
  pass: { fields: ["seat", "to"] },
  "walk-away": SEAT,
  stop: SEAT,
  move: { fields: ["seat", "square"] },
  choose: { fields: ["seat", "reward"] },
  pause: PLAIN,
  resume: PLAIN,
  undo: PLAIN,
  redo: PLAIN,
  "practice-buzz": PLAIN,
  "practice-spin": SEAT,
  "end-practice": PLAIN,
};

/** A surface's button sends 1 as it goes down and 0 as it comes up. No command takes a 0. */
export function isRelease(args: readonly unknown[]): boolean {
  return args.length === 1 && (args[0] === 0 || args[0] === false);
}

function fieldOf(name: string, given: unknown): unknown {
  if (name === "text") return String(given);
  if (name === "seat" && (given === "any" || given === 0)) return undefined;
  return typeof given === "string" && /^\d+$/.test(given) ? Number(given) : given;
}

/** The command of a message, still unchecked. Arguments stand either in the address or after it. `rules` are those that are set up. */
export function commandOf(
  address: string,
  args: readonly unknown[],
  rules: string,
): { readonly command: object } | { readonly fault: StagePhrase } {
  const [, root, name = "", ...inAddress] = address.replace(/\/$/, "").split("/");
  const form = root === "bigboard" && Object.hasOwn(OSC_FORMS, name) ? OSC_FORMS[name] : undefined;
  if (!form) return { fault: ({ stage }) => stage.unknownAddress };
  const { fields = [], command = { type: name } } = form;
  const isPush = args.length === 1 && (args[0] === true || args[0] === 1);
  const takesNoMore = fields.length === 0 || inAddress.length > 0 || args[0] === true;
  const given = isPush && takesNoMore ? inAddress : [...inAddress, ...args];
  if (name === "new-game" && given.length > 0)
    return { command: { type: "new-game", players: given.map(String), rules, remember: false } };
  if (given.length > fields.length) return { fault: ({ stage }) => stage.tooManyArguments };
  // A pass needs no receiver, so its one argument is the seat.
  const filled = name === "pass" ? fields : fields.slice(fields.length - given.length);
  const entries = filled.slice(0, given.length).map((field, index) => [field, fieldOf(field, given[index])]);
  return { command: { ...command, ...Object.fromEntries(entries) } };
}
