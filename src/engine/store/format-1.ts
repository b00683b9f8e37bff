import { z } from "zod";

// Version 1 of what is stored, written out by hand and never derived from the chart's own types. When those
// change, the store stops compiling: add a version 2 and a migration then, and leave this file as it is.

const whole = z.int().min(0);
const seat = z.int().min(1);
const square = z.int().min(1).max(18);
const faceNumber = z.int().min(1).max(3);
const reward = z.enum(["cash", "lose-whammy"]).nullable();

// Add-A-One and Double can take a score past the integers that `z.int` allows.
const money = z.number().min(0);
const prize = z.object({ name: z.string(), value: money });
const reign = z.object({ wins: whole, total: money });

const plainFaces = [
  z.object({ kind: z.literal("cash"), amount: money, spin: z.boolean() }),
  z.object({ kind: z.literal("whammy") }),
  z.object({
    kind: z.literal("move"),
    move: z.enum(["big-bucks", "back-two", "advance-two", "across", "move-one", "pick-corner"]),
  }),
  z.object({ kind: z.literal("add-a-one") }),
  z.object({ kind: z.literal("double"), spin: z.boolean() }),
  z.object({ kind: z.literal("cash-or-lose-whammy"), amount: money }),
] as const;
const face = z.discriminatedUnion("kind", [...plainFaces, z.object({ kind: z.literal("prize") })]);
const shownFace = z.discriminatedUnion("kind", [...plainFaces, prize.extend({ kind: z.literal("prize") })]);

const rules = z.object({
  name: z.string(),
  title: z.string(),
  unit: z.string(),
  rounds: z.array(
    z.object({
      questions: whole,
      squares: z.array(z.array(face).length(3)).length(18),
      prizes: z.array(prize.extend({ stock: whole.nullable() })),
    }),
  ),
  seconds: z.object({
    buzz: z.number(),
    answer: z.number(),
    pick: z.number(),
    spin: z.number(),
    decide: z.number(),
  }),
  hopMs: z.number(),
  light: z.enum(["random", "patterns"]),
  ties: z.enum(["seat", "lot"]),
  elimination: z.boolean(),
  champions: z.object({ wins: whole, cap: money.nullable(), limit: money.nullable() }).nullable(),
  payout: z.object({ satsPerThousand: whole, minimumSats: whole }).nullable(),
});

const choices = z.array(z.object({ text: z.string(), right: z.boolean() }));

const position = z.object({
  step: z.enum([
    ...["intro", "ready", "reading", "buzzing", "answering", "judging", "picking", "picked", "revealed"],
    ...["tally", "deciding", "spinning", "moving", "choosing", "landed", "over"],
  ] as const),
  window: whole,
  round: z.int().min(1),
  players: z.array(
    z.object({
      seat,
      name: z.string(),
      score: money,
      prizes: z.array(prize),
      earned: whole,
      passed: whole,
      whammies: whole,
      out: z.boolean(),
      reign: reign.nullable(),
    }),
  ),
  quota: z.array(whole),
  asked: whole,
  questionIndex: whole,
  question: z
    .object({
      dealt: choices,
      choices,
      buzzer: seat.nullable(),
      said: z.string().nullable(),
      verdict: z.enum(["right", "wrong"]).nullable(),
      picks: z.array(z.object({ seat, choice: whole })),
    })
    .nullable(),
  order: z.array(seat),
  spent: z.array(z.string()),
  shelf: z.record(z.string(), prize.nullable()),
  spin: z
    .object({
      seat,
      stopped: square,
      square,
      faces: z.array(faceNumber).length(18),
      scoreBefore: money,
      won: shownFace.nullable(),
      reward,
    })
    .nullable(),
  interrupted: z.boolean(),
});

const play = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("question"),
    questionIndex: whole,
    outcomes: z.array(z.enum(["buzz-right", "buzz-wrong", "buzz-silent", "right", "wrong", "-"])),
  }),
  z.object({ kind: z.literal("order"), seats: z.array(seat) }),
  z.object({
    kind: z.literal("spin"),
    seat,
    path: z.array(z.object({ square, face: faceNumber })),
    won: shownFace,
    soldOut: z.boolean(),
    reward,
    score: money,
  }),
  z.object({ kind: z.literal("pass"), seat, to: seat, spins: whole }),
  z.object({ kind: z.literal("stop"), seat }),
  z.object({
    kind: z.literal("correct"),
    seat,
    score: money.optional(),
    earned: whole.optional(),
    passed: whole.optional(),
    whammies: whole.optional(),
  }),
  z.object({
    kind: z.literal("trim"),
    questions: z.array(whole).optional(),
    spins: z.array(whole).optional(),
  }),
]);

export const header1 = z.object({
  id: z.string(),
  seq: whole,
  time: z.number(),
  rules,
  questions: z.array(
    z.object({
      question: z.string(),
      answer: z.string(),
      wrong: z.array(z.string()),
      category: z.string().optional(),
    }),
  ),
  seats: z.array(
    z.object({
      computer: z
        .object({ level: z.enum(["reckless", "casual", "expert"]), accuracy: z.number(), buzzMs: z.number() })
        .nullable(),
      members: z.array(z.string()),
    }),
  ),
  className: z.string().nullable(),
  position,
});

export const entry1 = z.object({
  seq: whole,
  time: z.number(),
  kind: z.enum(["step", "undo", "redo", "note", "close"]),
  command: z.looseObject({}),
  drawn: z.array(z.looseObject({})),
  plays: z.array(play),
  position,
});

export const record1 = z.object({
  id: z.string(),
  finishedAt: z.number(),
  rules: z.string(),
  unit: z.string(),
  titled: z.boolean(),
  className: z.string().nullable(),
  players: z.array(
    z.object({
      seat,
      name: z.string(),
      score: money,
      winner: z.boolean(),
      computer: z.boolean(),
      prizes: z.array(prize),
      crown: reign.extend({ retired: z.boolean() }).nullable(),
    }),
  ),
});

const champions = z.array(reign.extend({ seat, name: z.string() }));

/** `game` made `reigning` the champions. `before` is kept so that undoing or redoing its end counts nothing twice. */
export const champions1 = z.object({ game: z.string().nullable(), reigning: champions, before: champions });

/** The highest sequence number, and the newest game's first one, for when its journal is gone. */
export const sequence1 = z.object({ seq: whole, newest: whole });
