import { seededRandom } from "../../../src/system/random.ts";
import { room } from "../phones/room.ts";

export const PUPILS = [
  "Ada Quill",
  "Ben Rook",
  "Cleo Sable",
  "Dev Tarn",
  "Eli Umber",
  "Fay Vesper",
  "Gus Wren",
];

export function startClassGame(on, rules = "classroom") {
  const className = "7B";
  on.must({ type: "deal-class", className, list: PUPILS.join("\n") });
  const { teams } = on.must({ type: "show-class", className });
  on.must({ type: "new-game", rules, players: teams, className, abandon: true });
  return teams;
}

/** Seconds that a usual class spends on each step: 45 for a question, and 18 for a spin. */
const SECONDS = {
  ...{ intro: 15, ready: 3, reading: 10, buzzing: 5, answering: 5, picking: 5, picked: 3, revealed: 9 },
  ...{ tally: 15, deciding: 6, spinning: 6, moving: 5, choosing: 5, landed: 6 },
};
const TIMED = ["buzzing", "answering", "picking", "spinning"];

/** A teacher and a class. `slowness()` stretches every step, and `until` may end the play early. */
export function playLesson(on, { seed = 1, slowness = () => 1, until = () => false } = {}) {
  const random = seededRandom(seed);
  for (on.clock.advance(0); on.position().step !== "over" && !until(); on.clock.advance(0)) {
    const ms = SECONDS[on.position().step] * slowness() * (400 + random(1200));
    on.clock.advance(TIMED.includes(on.position().step) ? Math.min(ms, 14_000) : ms);
    on.must(stepOf(on, random));
  }
}

function stepOf(on, random) {
  const { step, question } = on.position();
  if (step === "buzzing") return { type: "button", seat: 1 + random(3), button: "buzzer" };
  if (step === "answering") {
    const right = random(10) < 7;
    return { type: "judge", right, text: question.dealt.find((choice) => choice.right === right).text };
  }
  if (step === "picking") {
    return { type: "pick", seat: on.game().question.toPick[0], choice: 1 + random(question.choices.length) };
  }
  return step === "moving" || step === "choosing" ? "time-up" : "next";
}

/**
 * Thirty pupils with phones in six teams, and 45 minutes. `right` is each pupil's chance in ten. The slowest
 * takes all the time that a question allows.
 */
export async function sixTeamLesson({ seed, slowness, right }) {
  const list = PUPILS.slice(0, 6).flatMap((name) => [..."ABCDE"].map((letter) => `${name}-${letter}`));
  const on = await classRoom({ seed, list, teams: 6 });
  const phones = list.map((name) => on.pupil(name, name));
  const random = seededRandom(seed);
  on.must({ type: "finish-by", minutes: 45 });
  on.must("start-game");
  const until = () => on.position().step === "picking";
  const play = () => playLesson(on, { seed: random(1e6), slowness: () => slowness, until });
  for (play(); until(); play()) {
    on.clock.advance(on.runner.game().header.rules.seconds.pick * 1000 - 1000);
    for (const phone of phones) phone.vote(on.choice(random(10) < right));
  }
  return on;
}

/** Each trim of spins in the game. `begun` is whether somebody had already spun in that half. */
export function spinTrims(on) {
  const spins = ({ players }) => players.map((player) => player.earned + player.passed);
  const { past } = on.runner.game().history;
  let begun = false;
  return past.flatMap(({ plays: [play] }, index) => {
    if (play?.kind === "trim" && play.spins)
      return [{ begun, held: spins(past[index - 1].position), kept: play.spins }];
    if (play && play.kind !== "trim") begun = play.kind === "spin" || (begun && play.kind === "pass");
    return [];
  });
}

/** A show with 7B set up and joining open. `pupil(name)` is a phone that has joined under that name. */
export async function classRoom({ list = PUPILS, teams = 2, rules = "whole-class", ...given } = {}) {
  const on = await room(given);
  const className = "7B";
  const must = (type, more) => on.must({ type, className, ...more });
  if (list) {
    must("deal-class", { list: list.join("\n"), teams });
    must("set-up", { rules });
    must("open-joining", { open: true });
  }
  function pupil(name, id = `phone ${PUPILS.indexOf(name)}`) {
    const phone = on.phone(id);
    phone.join(name);
    return phone;
  }
  return {
    ...on,
    pupil,
    forClass: must,
    members: () => must("show-class").teams.map((team) => team.members),
    report: () => on.must({ type: "game-report", game: must("show-class").games[0].id }),
    /** The number of a right or a wrong choice of the question in play. */
    choice: (right) => on.position().question.choices.findIndex((each) => each.right === right) + 1,
  };
}

/** As `goTo`, through any spins on the way. */
export function playTo(on, step) {
  for (let steps = 0; on.position().step !== step; steps++) {
    if (steps > 2000) throw new Error(`never came to ${step}`);
    on.must(["moving", "choosing"].includes(on.position().step) ? "time-up" : "next");
    on.clock.advance(1);
  }
}
