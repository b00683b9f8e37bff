import { z } from "zod";
import { champions1, entry1, header1, record1 } from "./format-1.ts";

// Version 2 of a journal's header. Its games may have 1 to 6 seats, no buzzers and given spins, which a release
// that knows only version 1 would misplay. Each default is what version 1 meant, so this reads both.

export const JOURNAL_FORMAT = 2;

const rules1 = header1.shape.rules;

/** Who somebody is. A player with none had not played before. */
const person = z.string().optional();

const position1 = header1.shape.position;
const position = position1.extend({ players: z.array(position1.shape.players.element.extend({ person })) });

export const header2 = header1.extend({
  rehearsal: z.boolean().default(false),
  heat: z.object({ draw: z.string(), id: z.int(), contestants: z.array(z.int()) }).optional(),
  questions: z.array(
    header1.shape.questions.element.extend({
      accepted: z.array(z.string()).optional(),
      picture: z.string().optional(),
      audio: z.string().optional(),
    }),
  ),
  position,
  rules: rules1.extend({
    buzzers: z.boolean().default(true),
    rounds: z.array(rules1.shape.rounds.element.extend({ spins: z.int().min(0).default(0) })),
  }),
});

const play1 = entry1.shape.plays.element;

export const entry2 = entry1.extend({
  plays: z.array(play1.and(z.object({ now: z.literal(true).optional() }))),
  position: position.extend({
    question: position1.shape.question
      .unwrap()
      .extend({ withheld: z.literal(true).optional() })
      .nullable(),
  }),
});

export const record2 = record1.extend({ players: z.array(record1.shape.players.element.extend({ person })) });

const champions = z.array(
  champions1.shape.reigning.element.extend({ person, computer: z.boolean().optional() }),
);

export const champions2 = champions1.extend({ reigning: champions, before: champions });
