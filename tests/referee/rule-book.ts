// The rulesets and boards, copied from the written rules and not from content/,
// so that a slip in either copy shows as a disagreement.

const ROUND_1 = `350 W move-one | 500 750 prize | 250 400 W | 1000 1250 1500 | 300 prize W
  | 525 650 back-two | 470 prize W | 300 450 500 | 350 550 W | 300 500+ prize
  | 200 600 advance-two | 400 W big-bucks | 500 750 prize | 400 500 W | 550 700 prize
  | 300 500 W | 200 prize W | 100+ 200+ 300+`;

const ROUND_2 = `1400 1750 2250 | 500 1250 prize | 500 2000 W | 3000+ 4000+ 5000+ | 750 double+ W
  | 700+ pick-corner back-two | 750 prize W | 500+ 750+ 1000+ | 800 W move-one | prize prize prize
  | 1500 W advance-two | 500 W big-bucks | 1500 2500 prize | 2000 W move-one
  | 1000+ 2000-or-lose-whammy prize | 750+ 1500+ W | 600 700+ prize | 750+ 1000+ W`;

/** The written rules leave this board open, so it alone is copied from content/. */
const PRINTED = `500 500 W | 750 750 750 | 250 250 W | 3000 3000 3000 | 400 400 W | back-two back-two back-two
  | 600 600 W | 500+ 500+ 500+ | 350 350 W | 1500 1500 1500 | 300 300 300 | big-bucks big-bucks W
  | 1000 1000 1000 | 800 800 W | 1250 1250 1250 | 450 450 W | 700 700 W | 200+ 200+ 200+`;

function board(text: string, changes: Record<number, string> = {}): string[][] {
  return text.split("|").map((faces, at) => (changes[at + 1] ?? faces).trim().split(/\s+/));
}

export interface Book {
  questions: number[];
  given: number[];
  buzzers: boolean;
  seconds: { buzz: number; answer: number; pick: number; spin: number; decide: number };
  /** By round, square and face, each counted from 0. */
  boards: string[][][];
  tiesByLot: boolean;
  putsOut: boolean;
  payout: boolean;
}

const tv: Book = {
  questions: [4, 4],
  given: [0, 0],
  buzzers: true,
  seconds: { buzz: 5, answer: 5, pick: 10, spin: 30, decide: 20 },
  boards: [board(ROUND_1, { 5: "300 add-a-one W" }), board(ROUND_2, { 17: "across 700+ prize" })],
  tiesByLot: false,
  putsOut: true,
  payout: false,
};

const classroom: Book = {
  ...tv,
  questions: [6, 6],
  seconds: { buzz: 15, answer: 15, pick: 20, spin: 30, decide: 20 },
  putsOut: false,
};

export const BOOKS = {
  tv,
  "tv-1985": { ...tv, boards: [board(ROUND_1), board(ROUND_2)] },
  "tv-1983": {
    ...tv,
    boards: [
      board(ROUND_1, { 4: "750 1000 1250" }),
      board(ROUND_2, {
        1: "1750 2250 W",
        5: "750 double W",
        13: "2000 2500 prize",
        15: "1000+ 1500+ prize",
        16: "600 750+ 2500",
        17: "700+ prize W",
        18: "750+ 1000+ 1400",
      }),
    ],
  },
  chat: {
    ...tv,
    questions: [4, 5],
    seconds: { buzz: 10, answer: 20, pick: 20, spin: 30, decide: 20 },
    tiesByLot: true,
    payout: true,
  },
  classroom,
  "whole-class": { ...classroom, buzzers: false },
  prop: {
    ...tv,
    questions: [0, 0],
    given: [2, 2],
    seconds: { ...tv.seconds, spin: 10, decide: 10 },
    boards: [board(PRINTED), board(PRINTED)],
  },
} satisfies Record<string, Book>;
