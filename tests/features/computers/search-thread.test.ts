import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, it, onTestFinished, vi } from "vitest";
import { decisions } from "../../../benchmarks/players/positions.ts";
import { weighMoves } from "../../../src/features/computers/expert/weigh.ts";
import { searchThread } from "../../../src/features/computers/search-thread.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { startWorker } from "../../../src/system/start-worker.ts";
import { program } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";

const rules = loadRuleset("tv");
const [position, other] = decisions(rules, 2, 2);

const scripted = (onMessage) => () =>
  new Worker(
    `const { parentPort } = require("node:worker_threads"); parentPort.on("message", ${onMessage})`,
    {
      eval: true,
      execArgv: [],
    },
  );
const echo = scripted("({ position }) => parentPort.postMessage([position])");

/** Each of `starts` makes one thread, in turn. */
function open(...starts) {
  const [clock, threads, warnings] = [fakeClock(), [], []];
  const start = () => threads[threads.push(starts.shift()()) - 1];
  const searcher = searchThread({ clock, words: program, warn: (line) => warnings.push(line), start });
  onTestFinished(searcher.close);
  const ask = (request) => new Promise((done) => searcher.weigh({ rules, position, ...request }, done));
  return { clock, threads, warnings, searcher, ask };
}

it("gives the search's own answers from one real thread, whatever the ruleset", async () => {
  const { ask, threads, warnings } = open(() => startWorker("search-worker", null));
  const quick = loadRuleset("quick");
  const [late] = decisions(quick, 5, 1);
  const options = { thorough: true, neverPass: [true, false, true] };
  expect(await Promise.all([ask(options), ask({ rules: quick, position: late })])).toEqual([
    weighMoves(rules, position, options),
    weighMoves(quick, late),
  ]);
  expect(threads).toHaveLength(1);
  expect(warnings).toEqual([]);
}, 60_000);

it("has a thread only from the first search until a minute after the last, or until it is closed", async () => {
  const { ask, clock, threads, searcher } = open(echo, echo);
  expect(threads).toEqual([]);
  for (let searches = 0; searches < 3; searches++) {
    await ask();
    clock.advance(59_000);
  }
  expect(threads).toHaveLength(1);
  clock.advance(1000);
  await once(threads[0], "exit");
  expect(await ask()).toEqual([position]);
  await searcher.close();
  expect(threads.map(({ threadId }) => threadId)).toEqual([-1, -1]);
});

it("drops the answer to a search that was cancelled, and skips one that had not begun", async () => {
  const { ask, searcher, threads } = open(echo);
  const [stale, heard] = [vi.fn(), vi.fn()];
  searcher.weigh({ rules, position }, stale)();
  searcher.weigh({ rules, position }, stale)();
  threads[0].on("message", heard);
  expect(await ask({ position: other })).toEqual([other]);
  expect(stale).not.toHaveBeenCalled();
  expect(heard).toHaveBeenCalledTimes(2);
});

it.each([
  ["throws", scripted("() => { throw new Error('out of luck') }"), 0, "(out of luck)"],
  ["hangs", scripted("() => { for (;;); }"), 15_000, "(no answer in 15 seconds)"],
  [
    "cannot start",
    () => {
      throw new Error("no threads left");
    },
    0,
    "(no threads left)",
  ],
])("says so when a thread %s, and gives the next search a new one", async (_, broken, waitMs, cause) => {
  const { ask, clock, warnings } = open(broken, echo);
  const answers = Promise.all([ask(), ask({ position: other })]);
  clock.advance(waitMs);
  expect(await answers).toEqual([null, [other]]);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});
