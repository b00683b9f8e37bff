// Prints the figures in docs/booth.md, docs/prop.md and docs/classroom.md: npx tsx tests/features/figures.ts
import { openLibrary } from "../../src/features/library/library.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program } from "../../src/words/en/program.ts";
import { stage } from "../support/stage.ts";
import { booth, playByButtons } from "./booth/queue.ts";
import { timedGame } from "./booth/wired.ts";
import { playLesson, sixTeamLesson, spinTrims, startClassGame } from "./classroom/lesson.ts";

const QUICK_GAMES = 100;
const LESSONS_OF_EACH_KIND = 20;
const MINUTE_MS = 60_000;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
const seconds = [];
for (let seed = 1; seed <= QUICK_GAMES; seed++) {
  const on = await booth({ seed, library });
  playByButtons(on, seed);
  on.push(1);
  on.until("over");
  seconds.push(Math.round(on.clock.now() / 1000));
}
console.log(
  "quick, seconds at 10%, 50% and 90%:",
  ...[0.1, 0.5, 0.9].map((share) => quantile(seconds, share)),
);

for (const podiums of [[1], [1, 2, 3], [1, 2, 3, 4, 5, 6]]) {
  const times = [];
  for (let seed = 1; seed <= QUICK_GAMES; seed++) times.push(Math.round(await timedGame(seed, podiums)));
  console.log(
    `prop for ${podiums.length}, the same:`,
    ...[0.1, 0.5, 0.9].map((share) => quantile(times, share)),
  );
}

let seed = 0;
for (const minutes of [6, 12, 20]) {
  const lessons = [];
  for (const slowness of [0.6, 1, 1.8]) {
    for (let count = 0; count < LESSONS_OF_EACH_KIND; count++) {
      const on = await stage({ seed: ++seed });
      on.must({ type: "finish-by", minutes });
      startClassGame(on);
      playLesson(on, { seed, slowness: () => slowness });
      const spareSeconds = Math.round((minutes * MINUTE_MS - on.clock.now()) / 1000);
      lessons.push({ spareSeconds, trims: spinTrims(on) });
    }
  }
  const spare = lessons.map((lesson) => lesson.spareSeconds);
  console.log(`${lessons.length} games of ${minutes} minutes:`, {
    late: spare.filter((left) => left < 0).length,
    leastSecondsToSpare: quantile(spare, 0),
    medianSecondsToSpare: quantile(spare, 0.5),
    spinsTrimmed: lessons.filter(({ trims }) => trims.length > 0).length,
    afterABoardBegan: lessons.filter(({ trims }) => trims.some((trim) => trim.begun)).length,
  });
}

for (const slowness of [0.6, 1, 1.8]) {
  const lessons = [];
  for (let count = 0; count < LESSONS_OF_EACH_KIND; count++) {
    const on = await sixTeamLesson({ seed: ++seed, slowness, right: 5 + (count % 6) });
    lessons.push({ minutes: on.clock.now() / MINUTE_MS, questions: on.report().questions.length });
  }
  const spread = (key) =>
    [0, 0.5, 1].map((share) =>
      quantile(
        lessons.map((lesson) => lesson[key]),
        share,
      ),
    );
  console.log(`${lessons.length} games of six teams in 45 minutes at ${slowness}, least, median and most:`, {
    minutes: spread("minutes").map(Math.round),
    questions: spread("questions"),
  });
}
