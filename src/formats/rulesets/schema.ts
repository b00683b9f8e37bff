import { z } from "zod";
import type { Face, RoundRules, Ruleset } from "../../../machines/rules/ruleset.ts";
import { chainedMoves, FACES_PER_SQUARE, SQUARES } from "../../../machines/rules/squares.ts";
import type { RulesetDraft } from "../../protocol/rulesets.ts";
import { rulesetWords as words } from "../../words/en.ts";
import { FACE_EXAMPLES, faceText, parseFace } from "./face-text.ts";

export const RULESET_FORMAT = 1;

function whole(min: number, max: number): z.ZodNumber {
  const error = words.wholeNumber(min, max);
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function text(min: number, max: number): z.ZodString {
  const error = words.text(min, max);
  return z.string({ error }).trim().min(min, { error }).max(max, { error });
}

const amount = whole(0, 999_999_999);
const seconds = whole(1, 600);

const face = z.union([z.string(), z.number()]).transform((typed, context): Face => {
  const parsed = parseFace(String(typed));
  if (!parsed) context.addIssue(words.noFace(String(typed), FACE_EXAMPLES));
  return parsed ?? z.NEVER;
});

const square = z.array(face).length(FACES_PER_SQUARE, words.threeFaces);

const prize = z.strictObject({
  name: text(1, 60),
  value: amount,
  stock: amount.optional(),
});

const round = z
  .strictObject({
    questions: whole(1, 50),
    prizes: z.array(prize).min(1, words.onePrize),
    squares: z.strictObject(Object.fromEntries(SQUARES.map((number) => [number, square]))),
  })
  .transform(({ questions, prizes, squares }, context): RoundRules => {
    const board = Object.values(squares);
    for (const { from, to } of chainedMoves(board)) {
      const message = words.chainedMove(to);
      context.addIssue({ code: "custom", path: ["squares", String(from)], message });
    }
    return {
      questions,
      squares: board,
      prizes: prizes.map((listed) => ({ ...listed, stock: listed.stock ?? null })),
    };
  });

/** TOML has no null, so `false` turns a setting off. */
function orOff<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | null> {
  return z.preprocess((value) => (value === false ? null : value), schema.nullable());
}

/** A ruleset file, once the files that it extends are merged in. */
export const rulesetFile = z
  .strictObject({
    format: z.literal(RULESET_FORMAT, words.newer).optional(),
    title: text(1, 60),
    unit: text(0, 20),
    ties: z.enum(["seat", "lot"]),
    elimination: z.boolean(words.trueOrFalse),
    light: z.enum(["random", "patterns"]),
    hop_ms: whole(50, 1000),
    seconds: z.strictObject({
      buzz: seconds,
      answer: seconds,
      pick: seconds,
      spin: seconds,
      decide: seconds,
    }),
    champions: orOff(z.strictObject({ wins: whole(1, 1000), cap: orOff(amount), limit: orOff(amount) })),
    payout: orOff(z.strictObject({ sats_per_thousand: amount, minimum_sats: amount })),
    round1: round,
    round2: round,
  })
  .transform(
    ({ format: _, hop_ms, payout, round1, round2, ...same }): Omit<Ruleset, "name"> => ({
      ...same,
      hopMs: hop_ms,
      payout: payout && { satsPerThousand: payout.sats_per_thousand, minimumSats: payout.minimum_sats },
      rounds: [round1, round2],
    }),
  );

/** The whole of a ruleset in the file's shape, so that it needs no other file. */
export function toRulesetFile(rules: Ruleset): RulesetDraft {
  const { title, unit, ties, elimination, light, champions, payout } = rules;
  const rounds = rules.rounds.map(({ questions, prizes, squares }, index) => [
    `round${index + 1}`,
    {
      questions,
      prizes: prizes.map(({ stock, ...rest }) => (stock === null ? rest : { ...rest, stock })),
      squares: Object.fromEntries(squares.map((faces, place) => [place + 1, faces.map(faceText)])),
    },
  ]);
  return {
    format: RULESET_FORMAT,
    title,
    unit,
    ties,
    elimination,
    light,
    hop_ms: rules.hopMs,
    seconds: rules.seconds,
    champions: champions
      ? { ...champions, cap: champions.cap ?? false, limit: champions.limit ?? false }
      : false,
    payout: payout ? { sats_per_thousand: payout.satsPerThousand, minimum_sats: payout.minimumSats } : false,
    ...Object.fromEntries(rounds),
  };
}
