// One game, played by the product and the referee side by side.

import assert from "node:assert/strict";
import { summarize } from "../../machines/rules/summary.ts";
import { dispatcher, HOST } from "../../src/engine/commands/dispatch.ts";
import { gameHandlers } from "../../src/engine/commands/handlers.ts";
import { playsOf } from "../../src/engine/runner/history.ts";
import { Runner } from "../../src/engine/runner/runner.ts";
import { replaySheet } from "../../src/exports/readers.ts";
import { writeSheet } from "../../src/formats/sheets/write.ts";
import { gameCommands } from "../../src/protocol/game-commands.ts";
import { screenRig } from "../../src/rig/screen-rig.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program } from "../../src/words/en/program.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { Umpire } from "./umpire.ts";

const SIX_PLAYERS = ["Ann", "Bo", "Cy", "Dev", "Eli", "Flo"];
const QUESTIONS = Array(100).fill({ question: "?", answer: "yes it is", wrong: ["no", "never", "nor this"] });
const TIMED = { buzzing: "buzz", answering: "answer", picking: "pick", spinning: "spin" };

/** Node's deep comparison is slow, and is needed only to word a failure. */
function same(actual, expected, what) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    assert.deepEqual(
      actual,
      expected,
      what && `${what}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`,
    );
}

function standing(players) {
  return players.map((p) => [p.score, p.earned, p.passed, p.whammies, p.out, p.prizes]);
}

export function startMatch({ rules, book, seats, hosted, seed }) {
  const clock = fakeClock();
  const random = seededRandom(seed);
  const room = { light: null, drawn: [] };
  const parts = {
    clock,
    random,
    words: program,
    speed: 1,
    rig: screenRig({ words: program, clock, random }),
    journal: {
      recover: () => ({ seq: 0, game: null }),
      begin() {},
      append: (entry) => room.drawn.push(...entry.drawn),
    },
    deck: { deal: () => ({ questions: QUESTIONS }), asked() {} },
    rulesFor: () => rules,
    champions: () => [],
    hosted: () => hosted,
    settings: () => ({ autoHost: !hosted, multipleChoice: false }),
    graceMs: () => 0,
    lastPicks: () => [],
    recorded() {},
  };
  const runner = new Runner(parts);
  runner.hopped.listen((light) => Object.assign(room, { light }));
  const position = () => runner.game().position;
  const dispatch = dispatcher(gameCommands, gameHandlers(runner, parts), () => position().window, program);
  dispatch(HOST, { type: "new-game", players: SIX_PLAYERS.slice(0, seats) });
  const umpire = new Umpire(book, hosted, seats);

  /** The referee gets only what the room saw: the lit hop, the prizes on show, and the choices' words. */
  function seenIn(before, command, now) {
    const entered = command.type === "enter-stop" && room.drawn.find((event) => event.type === "STOP");
    const faces = before.spin?.faces ?? (entered || room.light)?.faces;
    const face = (square) => (entered && square === command.square ? command.face : faces[square - 1]);
    const list = rules.rounds[before.round - 1].prizes;
    const prize = (square) =>
      before.shelf[`${square}.${face(square)}`] ?? {
        name: null,
        value: Math.round(list.reduce((sum, { value }) => sum + value, 0) / list.length),
      };
    return {
      now,
      lit: room.light?.square,
      frozen: { face, prize },
      lot: room.drawn.find((event) => event.lot)?.lot ?? [],
      movedTo: position().spin?.square,
      isRight: (choice) => ["yes it is", "near enough"].includes(before.question?.choices[choice - 1].text),
    };
  }

  function runOut() {
    const { deadline, paused } = runner.game();
    if (!deadline || deadline.stands || paused) return dispatch(HOST, { type: "time-up" });
    const { seq } = runner;
    clock.advance(deadline.leftMs - 1);
    assert.equal(runner.seq, seq, "the time ran out early");
    clock.advance(1);
    return { ok: true };
  }

  /** Sends a command to both, and gives whether it was taken. */
  function send(command) {
    const [before, seq, now] = [position(), runner.seq, clock.now()];
    const { window = before.window, ...plain } = command;
    room.drawn = [];
    const reply = command.type === "run-out" ? runOut() : dispatch(HOST, command);
    clock.advance(0);
    const taken = window === before.window && umpire.rule(plain, seenIn(before, command, now));
    same(runner.seq > seq, taken, "taken");
    if (command.type !== "button") same(reply.ok, taken, "the reply's ok");
    if (taken) agree();
    else assert.equal(position(), before, "a refused command changed the position");
    clock.advance(Math.min(1 + random(2) * random(300), (runner.game().deadline?.leftMs ?? 1000) >> 1));
    return taken;
  }

  function agree() {
    const { game } = umpire;
    const { position: now, paused, deadline } = runner.game();
    const { turn, winners, sats = null } = summarize(rules, now);
    const decides = !hosted && ["deciding", "moving", "choosing"].includes(game.stage);
    const seconds = book.seconds[TIMED[game.stage]] ?? (decides ? book.seconds.decide : 0);
    same(
      [
        now.step,
        now.round,
        turn,
        winners,
        sats,
        paused !== null,
        deadline?.totalMs ?? 0,
        standing(now.players),
      ],
      [
        game.stage,
        game.round,
        game.turn,
        game.winners,
        game.sats,
        umpire.paused,
        seconds * 1000,
        standing(game.players),
      ],
      "step, round, turn, winners, payout, pause, time limit and players",
    );
    holdInvariants(now, game);
    if (now.step === "deciding") checkShelf(now, game);
  }

  function holdInvariants({ players, step, question, spin }, game) {
    const held = players.reduce((sum, player) => sum + player.earned + player.passed, 0);
    same(held, game.spinsMade - game.spinsGone, "spins held");
    const acting = [question?.buzzer, ...(question?.picks ?? []).map((pick) => pick.seat)];
    if (step !== "landed") acting.push(game.turn, spin?.seat);
    for (const { seat, score, earned, passed, whammies, out } of players) {
      assert.ok(Math.min(score, earned, passed, whammies) >= 0, "a count is negative");
      assert.ok(
        !out || (score + earned + passed === 0 && !acting.includes(seat)),
        "a player who is out acts",
      );
    }
  }

  function checkShelf({ shelf, round }, game) {
    const held = game.players.flatMap((player) => player.prizes);
    const left = rules.rounds[round - 1].prizes.filter(
      ({ name, stock }) => stock === null || held.filter((prize) => prize.name === name).length < stock,
    );
    for (const shown of Object.values(shelf)) {
      const fits = shown
        ? left.some(({ name, value }) => name === shown.name && value === shown.value)
        : !left[0];
      assert.ok(fits, "the board shows a prize that is not in stock, or none though one is");
    }
  }

  function sheet() {
    const names = position().players.map((player) => player.name);
    return writeSheet({ rules: rules.name, ties: rules.ties, names }, playsOf(runner.game().history));
  }

  /** Holds wherever a sheet can end: before a question, before a spin, and at the end. */
  function replays() {
    const told = ({ step, round, quota, spent, players }) => ({ step, round, quota, spent, players });
    const replayed = replaySheet(sheet(), () => rules);
    assert.ok(replayed.position, `${replayed.error}, in line ${replayed.line} of\n${sheet()}`);
    same(told(replayed.position), told(position()), `the replay of\n${sheet()}`);
    same(summarize(rules, replayed.position), summarize(rules, position()), `the replay of\n${sheet()}`);
  }

  return { umpire, send, replays, sheet, window: () => position().window };
}
