import { z } from "zod";
import { MAX_SEATS } from "../../machines/rules/basics.ts";
import { FACES_PER_SQUARE, SQUARE_COUNT } from "../../machines/rules/squares.ts";
import { command, eachSeatArg, lineArg, nameArg, seatArg, seatCountArg } from "./command.ts";
import { personArg } from "./people.ts";

export const LEVELS = ["reckless", "casual", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export const computerSchema = z.strictObject({
  level: z.enum(LEVELS).default("casual"),
  accuracy: z.number().min(0).max(1).default(0.65).describe("the share of questions that it gets right"),
  buzzMs: z.int().min(100).max(60_000).default(2500).describe("its mean time to buzz"),
});
export type Computer = z.output<typeof computerSchema>;

const entrant = z.preprocess(
  (given) => (typeof given === "string" ? { name: given } : given),
  z.strictObject({
    name: nameArg,
    person: personArg.optional().describe('a person\'s id, or "new"; left out, the name decides'),
    computer: computerSchema.optional(),
    members: z.array(nameArg).max(100).default([]).describe("a team's members, who take turns as captain"),
  }),
);

const seat = seatArg;
const awaited = seat.optional().describe("left out by the host, whoever is awaited");
const square = z.int().min(1).max(SQUARE_COUNT);
const count = z.int().min(0).max(999);
const answer = lineArg(2000);

export const gameCommands = {
  "new-game": command("host", "Start a game. A player with a champion's name plays as that champion.", {
    players: eachSeatArg(entrant)
      .optional()
      .describe("a name, or {name, person, computer, members}, for each of 1 to 6 seats; left out, three"),
    rules: lineArg(100).optional().describe("the name of a shipped or saved ruleset"),
    className: nameArg.optional().describe("files the game under a class"),
    topUp: z
      .boolean()
      .default(false)
      .describe("fill a short bank from the built-in one, and not play a shorter game"),
    missed: z.boolean().default(false).describe("ask the questions that the class still misses"),
    abandon: z.boolean().default(false).describe("give up a game that is still running"),
    rehearsal: z
      .boolean()
      .optional()
      .describe("it uses no stock, title or question, and leaves no record; left out, as in the set-up"),
    builtInQuestions: z.boolean().default(false).describe("ask only from the built-in bank"),
    remember: z.boolean().default(true).describe("keep its ruleset, seats, computers and class for the next"),
  }),
  "close-game": command("host", "Put the game away, finished or not, and show the attract screen.", {}),
  next: command("host", "Take the one obvious next step, as the console's space bar does.", {}),
  "show-question": command("host", "Show the question to the room.", {}),
  "replay-clip": command("host", "Play the clip of the question on show again.", {}),
  "replace-question": command("host", "Drop this question unscored, and deal another.", {}),
  "open-buzzers": command("host", "Open the buzzers or, in a game with none, show the choices.", {}),
  button: command("host", "Press a seat's buzzer or stop button.", {
    seat,
    button: z.enum(["buzzer", "stop"]),
  }),
  answer: command("seat", "The buzzer has answered, so stop their clock.", {
    seat: awaited,
    text: answer.optional().describe("their words, if they typed or picked them"),
  }),
  judge: command("host", "Judge the buzzer's answer, or overrule a verdict that is still secret.", {
    text: answer.optional().describe("the answer, unless it came with `answer`"),
    right: z.boolean().optional().describe("left out, the text is compared with the right answer"),
  }),
  pick: command("host", "Enter a seat's pick.", { seat: awaited, choice: z.int().min(1).max(3) }),
  "time-up": command("host", "End the time to buzz, answer, pick or decide now.", {}),
  reveal: command("host", "Reveal the right answer and award the spins.", {}),
  press: command("seat", "Press your luck: start a spin.", { seat: awaited }),
  pass: command("seat", "Pass all earned spins.", {
    seat: awaited,
    to: seat.optional().describe("needed on a tie"),
  }),
  "walk-away": command("seat", "The last player left stops, and wins.", { seat: awaited }),
  stop: command("host", "Stop the spin.", { seat: awaited }),
  move: command("seat", "Pick the square on Move One or Pick a Corner.", { seat: awaited, square }),
  choose: command("seat", "Take the cash or lose a Whammy.", {
    seat: awaited,
    reward: z.enum(["cash", "lose-whammy"]),
  }),
  option: command("host", "Take one of the awaited player's options, as the console's number keys do.", {
    number: z.int().min(1).max(MAX_SEATS),
  }),
  "enter-stop": command("host", "After a spin was cut short, enter where the room saw it stop.", {
    square,
    face: z.int().min(1).max(FACES_PER_SQUARE),
    others: z
      .array(z.strictObject({ square, face: z.int().min(1).max(FACES_PER_SQUARE) }))
      .max(SQUARE_COUNT)
      .default([])
      .describe("for a move, the faces seen on the squares that it can reach; any left out are dealt"),
  }),
  pause: command("host", "Stop the clocks. A spin in flight is cut short and not spent.", {}),
  resume: command("host", "Carry on after a pause.", {}),
  undo: command("host", "Take back the last step.", {}),
  redo: command("host", "Take again the step that was undone.", {}),
  rename: command("host", "Change a player's name. Two cannot share one, and no undo takes it back.", {
    seat,
    name: nameArg,
    person: personArg
      .optional()
      .describe(
        '"same", "new" or a person\'s id; left out, a champion\'s name is that champion, and a respelling the same person',
      ),
  }),
  correct: command("host", "Set a player's score, spins or Whammies.", {
    seat,
    score: z.int().min(0).max(999_999_999).optional(),
    earned: count.optional(),
    passed: count.optional(),
    whammies: count.optional(),
  }),
  trim: command("host", "Shorten the game, between questions or before a spin.", {
    questions: z.array(count).length(2).optional().describe("how many each round keeps"),
    spins: eachSeatArg(count).optional().describe("the most that each seat keeps"),
  }),
  "practice-buzz": command("host", "Open the buzzers for a buzz that does not count.", {
    seats: seatCountArg.optional().describe("how many seats take part; left out, the game's, or three"),
  }),
  "practice-spin": command("host", "Start a spin that does not count.", { seat }),
  "end-practice": command("host", "End the practice.", {}),
};

export type GameCommands = typeof gameCommands;
