import { z } from "zod";
import type { CommandSpec, CommandTable, Handlers, Refused, Reply, Sender } from "../../protocol/command.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../protocol/languages.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";

export const HOST: Sender = { role: "host" };

/** Takes a command from anyone. A handler that is not done yet leaves a promise as the result. */
export type Dispatch = (sender: Sender, message: unknown) => Reply;

function refuse(reason: Refused, error: string): Reply {
  return { ok: false, reason, error };
}

function refusalOf(error: unknown): Reply {
  if (error instanceof UserError) return refuse("refused", error.message);
  throw error;
}

function forbids(words: Words, spec: CommandSpec, sender: Sender, seat: unknown): string | null {
  if (sender.role === "host") return spec.who === "phone" ? words.game.phoneOnly : null;
  if (spec.who === "host") return words.game.hostOnly;
  if (spec.who !== "seat") return null;
  if (sender.seat === null || seat !== sender.seat) return words.game.ownSeatOnly;
  return sender.waitsFor === undefined ? null : words.phone.captainsTurn(sender.waitsFor);
}

/** The one way in: checks the sender, the form and the window, then calls the command's handler. */
export function dispatcher<Table extends CommandTable>(
  table: Table,
  handlers: Handlers<Table>,
  currentWindow: () => number | null,
  words: Words,
  language: () => Language = () => DEFAULT_LANGUAGE,
): Dispatch {
  return (sender, message) => {
    const { type, window, ...given }: Record<string, unknown> =
      typeof message === "object" ? { ...message } : {};
    const name = typeof type === "string" ? type : "";
    const spec = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!spec) return refuse("invalid", words.game.unknownCommand(name.slice(0, 40)));
    const forbidden = forbids(words, spec, sender, given.seat);
    if (forbidden) return refuse("forbidden", forbidden);
    const args = spec.args.safeParse(given, { error: z.locales[language()]().localeError });
    if (!args.success) {
      const causes = args.error.issues.slice(0, 3).map((issue) => {
        const phrase: Phrase | undefined = issue.code === "custom" ? issue.params?.phrase : undefined;
        return [...issue.path, phrase?.(words) ?? issue.message].join(": ");
      });
      return refuse("invalid", words.game.badCommand(name, causes.join("; ")));
    }
    if (window !== undefined && window !== currentWindow()) return refuse("stale", words.game.stale);
    try {
      const handler = handlers[name] as (args: unknown, sender: Sender) => unknown;
      const result = handler(args.data, sender);
      return result === undefined ? { ok: true } : { ok: true, result };
    } catch (error) {
      return refusalOf(error);
    }
  };
}

/** For a handler that sends a command of its own, and is refused when that is. */
export function orThrow(reply: Reply): void {
  if (!reply.ok) throw new UserError(reply.error);
}

/** Waits for a handler that was not done yet. */
export async function settled(reply: Reply): Promise<Reply> {
  if (!reply.ok || !(reply.result instanceof Promise)) return reply;
  return reply.result.then((result: unknown): Reply => ({ ok: true, result }), refusalOf);
}
