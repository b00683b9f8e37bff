import type { Random } from "../../../machines/rules/basics.ts";
import type { Question } from "../../../machines/rules/question.ts";
import type { AskedLog } from "./asked.ts";

/**
 * Up to `count` of a pool. Those never shown come first, in order or at random. Once they have run
 * out, those shown longest ago follow, so that every repeat is as far apart as the pool allows.
 */
export function draw(pool: readonly Question[], count: number, log: AskedLog, random?: Random): Question[] {
  const fresh = pool.filter((question) => log.lastAsked(question) === undefined);
  const drawn: Question[] = [];
  while (drawn.length < count && fresh.length > 0)
    drawn.push(...fresh.splice(random?.(fresh.length) ?? 0, 1));
  if (drawn.length === count) return drawn;
  const repeats = pool
    .filter((question) => log.lastAsked(question) !== undefined)
    .sort((a, b) => (log.lastAsked(a) ?? 0) - (log.lastAsked(b) ?? 0));
  return [...drawn, ...repeats.slice(0, count - drawn.length)];
}
