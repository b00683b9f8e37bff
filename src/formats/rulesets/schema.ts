import { z } from "zod";
import type { Face, RoundRules, Ruleset } from "../../../machines/rules/ruleset.ts";
import { chainedMoves, FACES_PER_SQUARE, SQUARES } from "../../../machines/rules/squares.ts";
import type { RulesetDraft, RulesetFault } from "../../protocol/rulesets.ts";
import type { Words } from "../../words/catalogues.ts";
import { FACE_EXAMPLES, faceText, parseFace } from "./face-text.ts";

export const RULESET_FORMAT = 1;

/** What is wrong with a value as it was typed. zod's messages are text, so this rides in an issue's `params`. */
type Complaint = (words: Words["ruleset"], typed: unknown) => string;

const saying = (complaint: Complaint) => ({ params: { complaint } });

/** `schema` with one complaint for all that it refuses. */
function explained<Value>(schema: z.ZodType<Value>, complaint: Complaint): z.ZodType<Value> {
  return z.unknown().transform((input, context) => {
    const checked = schema.safeParse(input);
    if (!checked.success) context.addIssue({ code: "custom", input, ...saying(complaint) });
    return checked.success ? checked.data : z.NEVER;
  });
}

/** Follows the place of the issue, which must have been made with `reportInput`. */
export function complaintAbout(words: Words["ruleset"], issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") return words.unknownKeys(issue.keys);
  if (issue.input === undefined) return words.missing;
  if (issue.code === "invalid_value") return words.oneOf(issue.values.map(String));
  if (issue.code === "custom") return issue.params?.complaint(words, issue.input);
  return issue.code === "invalid_type" && issue.expected === "array" ? words.list : words.table;
}

function whole(min: number, max: number): z.ZodType<number> {
  return explained(z.int().min(min).max(max), (words, typed) =>
    typeof typed === "string" ? words.unquoted(words.wholeNumber(min, max)) : words.wholeNumber(min, max),
  );
}

function text(min: number, max: number): z.ZodType<string> {
  return explained(z.string().trim().min(min).max(max), (words) => words.text(min, max));
}

const amount = whole(0, 999_999_999);
const onOrOff = explained(z.boolean(), (words) => words.trueOrFalse);
const seconds = whole(1, 600);

const face = explained(
  z
    .union([z.string(), z.number()])
    .transform((typed) => parseFace(String(typed)))
    .pipe(z.custom<Face>((parsed) => parsed !== null)),
  (words, typed) =>
    words.noFace(typeof typed === "object" ? JSON.stringify(typed) : String(typed), FACE_EXAMPLES),
);

const square = z.array(face).refine(
  (faces) => faces.length === FACES_PER_SQUARE,
  saying((words) => words.threeFaces),
);

const prize = z.strictObject({
  name: text(1, 60),
  value: amount,
  stock: amount.optional(),
});

const round = z
  .strictObject({
    questions: whole(0, 50),
    spins: whole(0, 50).default(0),
    prizes: z.array(prize).refine(
      (prizes) => prizes.length > 0,
      saying((words) => words.onePrize),
    ),
    squares: z.strictObject(Object.fromEntries(SQUARES.map((number) => [number, square]))),
  })
  .transform(({ questions, spins, prizes, squares }, context): RoundRules => {
    if (questions === 0 && spins === 0)
      context.addIssue({ code: "custom", path: ["questions"], ...saying((words) => words.noSpins) });
    const board = Object.values(squares);
    for (const { from, to } of chainedMoves(board)) {
      const path = ["squares", String(from)];
      context.addIssue({ code: "custom", path, ...saying((words) => words.chainedMove(to)) });
    }
    return {
      questions,
      spins,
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
    format: explained(z.literal(RULESET_FORMAT), (words) => words.newer).optional(),
    title: text(1, 60),
    unit: text(0, 20),
    ties: z.enum(["seat", "lot"]),
    elimination: onOrOff,
    buzzers: onOrOff.default(true),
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

/** All that is wrong with a whole ruleset in the file's shape. */
export function faultsIn(words: Words["ruleset"], table: unknown): RulesetFault[] {
  const issues = rulesetFile.safeParse(table, { reportInput: true }).error?.issues ?? [];
  return issues.map((issue) => ({
    path: issue.path.map((key) => (typeof key === "number" ? key : String(key))),
    complaint: complaintAbout(words, issue),
  }));
}

/** The whole of a ruleset in the file's shape, so that it needs no other file. */
export function toRulesetFile(rules: Ruleset): RulesetDraft {
  const { title, unit, ties, elimination, buzzers, light, champions, payout } = rules;
  const rounds = rules.rounds.map(({ questions, spins, prizes, squares }, index) => [
    `round${index + 1}`,
    {
      questions,
      spins,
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
    buzzers,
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
