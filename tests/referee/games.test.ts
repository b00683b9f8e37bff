import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { seededRandom } from "../../src/system/random.ts";
import { repairCommand, sensibleCommand, wildCommand } from "./commands.ts";
import { startMatch } from "./match.ts";
import { BOOKS } from "./rule-book.ts";

const GAMES = Number(process.env.REFEREE_GAMES ?? 2000);
const SEED = Number(process.env.REFEREE_SEED ?? 1984);
const LONGEST_GAME_COMMANDS = 2000;
/** Each game is bounded by its count of commands, and there may be any number of games. */
const NO_TIME_LIMIT = 0;

const SHIPPED = Object.fromEntries(Object.keys(BOOKS).map((name) => [name, loadRuleset(name)]));

/** So few prizes that they run out. The mug is in both rounds, and has one stock for the two. */
function withShortStock(rules) {
  const mug = { name: "Mug", value: 450, stock: 1 };
  const lists = [[mug], [mug, { name: "Kite", value: 2001, stock: 1 }]];
  return { ...rules, rounds: rules.rounds.map((round, index) => ({ ...round, prizes: lists[index] })) };
}

/** Mischief is a list of [commands to wait, kind, seed], so a failure shrinks to the little that it needs. */
const games = fc.record({
  name: fc.constantFrom(...Object.keys(BOOKS)),
  seats: fc.constantFrom(3, 3, 3, 1, 2, 2, 4, 5, 6, 6),
  shortStock: fc.boolean(),
  hosted: fc.boolean(),
  trimmed: fc.boolean(),
  startingWhammies: fc.constantFrom(0, 0, 3),
  seed: fc.noBias(fc.nat()),
  mischief: fc.noBias(
    fc.array(
      fc.tuple(fc.nat(11), fc.constantFrom("wild", "wild", "stale", "repeat", "repair", "repair"), fc.nat()),
      { maxLength: 60, size: "max" },
    ),
  ),
});

function play({ name, seats, shortStock, hosted, trimmed, startingWhammies, seed, mischief }, count) {
  const rules = shortStock ? withShortStock(SHIPPED[name]) : SHIPPED[name];
  const match = startMatch({ rules, book: BOOKS[name], seats, hosted, seed });
  const random = seededRandom(seed + 1);
  const isOver = () => match.umpire.game.stage === "over";
  const sent = [];
  const send = (command, kind) => {
    sent.push({ ...command, window: match.window() });
    const taken = match.send(command);
    count(`${kind} commands ${taken ? "taken" : "refused"}`);
    if (taken && kind === "repair") count(command.type);
  };
  const playOn = (commands) => {
    for (let left = commands; left > 0 && !isOver(); left--)
      send(sensibleCommand(match.umpire, random), "sensible");
  };

  for (const { seat } of match.umpire.game.players)
    match.send({ type: "correct", seat, whammies: startingWhammies });
  if (trimmed)
    for (const command of [{ type: "next" }, { type: "trim", questions: [2, 1] }]) match.send(command);
  for (const [wait, kind, die] of mischief) {
    const roll = seededRandom(die);
    const earlier = sent.filter(({ type }) => type !== "run-out");
    const { window, ...last } = earlier.at(-1) ?? { type: "next" };
    if (kind === "wild") send(wildCommand(seats, roll), kind);
    else if (kind === "repair") send(repairCommand(seats, roll), kind);
    else if (kind === "repeat") send(roll(2) ? last : { ...last, window }, kind);
    else send(earlier[roll(earlier.length)] ?? { ...last, window: 0 }, kind);
    while (/undo|redo/.test(sent.at(-1).type) && roll(3) > 0)
      send({ type: roll(2) ? "undo" : "redo" }, "repair");
    if (roll(20) === 0 && ["ready", "deciding"].includes(match.umpire.game.stage)) match.replays();
    playOn(wait < 2 ? 0 : wait);
    if (isOver() && roll(3) === 0) break;
  }
  playOn(LONGEST_GAME_COMMANDS);
  if (!isOver()) throw new Error(`the game does not end:\n${match.sheet()}`);
  match.replays();

  const { winners, players } = match.umpire.game;
  count(["games with no winner", "games with one winner"][winners.length] ?? "games tied");
  count(`games of ${name}`);
  count(`games with ${seats} seats`);
  if (players.some((player) => player.out)) count("games with a player out");
  if (/^stop/m.test(match.sheet())) count("games where the last player stopped");
  if (/=\d+ cash/.test(match.sheet())) count("games where the prizes ran out");
}

test(
  "the chart and the referee agree after every command of random games",
  () => {
    const counts = {};
    const count = (what) => {
      counts[what] = (counts[what] ?? 0) + 1;
    };
    fc.assert(
      fc.property(games, (game) => play(game, count)),
      {
        numRuns: GAMES,
        seed: SEED,
        includeErrorInReport: true,
        endOnFailure: "STRYKER_MUTATOR_WORKER" in process.env,
      },
    );
    const lines = Object.entries(counts).map(([what, times]) => `  ${what}: ${times}`);
    console.log(`${GAMES} games against the referee\n${lines.sort().join("\n")}`);
    if (GAMES < 2000) return;
    const rare = [
      "games with no winner",
      "games tied",
      "games where the last player stopped",
      "games where the prizes ran out",
      ...Object.keys(BOOKS).map((name) => `games of ${name}`),
      ...[1, 2, 3, 4, 5, 6].map((seats) => `games with ${seats} seats`),
    ];
    const repairs = ["correct", "trim", "undo", "redo", "pause", "replace-question"];
    const refused = ["wild", "stale", "repeat"].map((kind) => `${kind} commands refused`);
    expect(Object.keys(counts)).toEqual(expect.arrayContaining([...rare, ...repairs, ...refused]));
  },
  NO_TIME_LIMIT,
);

test.each(["referee", "rule-book", "umpire", "commands"])("%s.ts imports nothing of the product", (file) => {
  expect(readFileSync(shippedFile("tests", "referee", `${file}.ts`), "utf8")).not.toMatch(
    /from "(?!\.\/(referee|rule-book)\.ts")/,
  );
});
