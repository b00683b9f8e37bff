// Makes each of the show chart's events happen in the assembled show, as a host, a player or a cable would.

import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { signal } from "../../../src/system/signal.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeProp } from "../../features/rig-check/fake-prop.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, PLAYERS, stage } from "../../support/stage.ts";

const tv = loadRuleset("tv");
const rules = { ...tv, rounds: tv.rounds.map((round) => ({ ...round, questions: 1 })) };

const NIGHT_MS = 8 * 3_600_000;

/** A show whose computer can sleep and whose cable can come out. */
async function open(disk) {
  const awake = fakeClock();
  let sleptMs = 0;
  const clock = { ...awake, now: () => awake.now() + sleptMs };
  const random = seededRandom(1);
  const plain = screenRig({ words, clock, random });
  const statuses = signal();
  const rig = { ...plain, onStatus: statuses.listen };
  const prop = {
    rig: { ...fakeProp({ normallyClosed: [] }).rig, emulated: null },
    rigFilePath: "unused.toml",
  };
  const on = await stage({ rules, clock, random, disk, rig, prop });
  const heard = { walkUps: 0, hops: 0 };
  on.runner.walkedUp.listen(() => heard.walkUps++);
  on.show.hopped.listen(() => heard.hops++);
  return {
    ...on,
    heard,
    link: (link) => statuses.send({ ...plain.status(), link }),
    sleep() {
      sleptMs += NIGHT_MS;
      clock.advance(250);
    },
  };
}

export async function production(world) {
  let on = await open(memoryDisk());
  let points = 0;
  const isOver = () => on.game().phase === "over";

  /** Plays to the end and undoes the last question, so that a redo can end the game even in a pause. */
  function start(abandon) {
    const reply = on.send({ type: "new-game", players: PLAYERS, abandon });
    if (!reply.ok) return reply;
    goTo(on, "over");
    rewind();
    act();
    return reply;
  }

  /** After an undo the time stands until somebody acts. This is the one act that keeps the redo. */
  function act() {
    if (!isOver() && !on.game().paused) for (const command of ["pause", "resume"]) on.must(command);
  }

  function rewind() {
    do on.must("undo");
    while (on.position().step !== (world.timed ? "picking" : "revealed"));
  }

  function finish() {
    while (!isOver()) on.must("redo");
  }

  /** An undo or a redo needs a pause when there is no host. */
  function move({ over, needsAPause }) {
    on.must({ type: "settings", autoHost: needsAPause });
    if (!isOver()) for (const command of ["undo", "redo"]) on.must(command);
    else if (over)
      for (const command of [{ type: "correct", seat: 1, score: ++points }, "undo"]) on.must(command);
    else rewind();
    if (over) finish();
    on.must({ type: "settings", autoHost: false });
    act();
  }

  /** Those that give a reply must be refused just when the chart has no use for them. */
  const HAPPENINGS = {
    async RECOVER({ over }) {
      start(false);
      if (over) finish();
      on = await open(on.disk);
    },
    START: ({ abandon }) => start(abandon),
    BUTTON: () => void on.must({ type: "button", seat: 2, button: "stop" }),
    MOVED: move,
    CLOSE: () => on.send({ type: "close-game" }),
    PAUSE: ({ reason }) => (reason === "sleep" ? on.sleep() : on.send({ type: "pause" })),
    RESUME: () => on.send({ type: "resume" }),
    RIG_LOST: () => ["searching", "lost"].forEach(on.link),
    RIG_BACK: () => on.link("connected"),
    HOLD: () => on.show.hold(true),
    RELEASE: () => on.show.hold(false),
    PRACTISE: ({ practice }) =>
      on.send(practice.kind === "spin" ? { type: "practice-spin", seat: 1 } : { type: "practice-buzz" }),
    PRACTICE_RULED({ practice }) {
      on.must({ type: "button", seat: 1, button: practice.kind === "spin" ? "stop" : "buzzer" });
      on.clock.advance(50);
    },
    END_PRACTICE: () => void on.must("end-practice"),
    CHECK: () => void on.must({ type: "bench-step", step: "board" }),
    END_CHECK: () => void on.must("bench-close"),
  };

  return {
    on: () => on,
    happen(event) {
      if (!HAPPENINGS[event.type]) throw new Error(`Say in production.ts how ${event.type} happens.`);
      return HAPPENINGS[event.type](event);
    },
  };
}
