import { goTo, landOn, toTheBoard } from "../support/stage.ts";

export const AWKWARD_NAMES = [
  "Wolfeschlegelsteinhausenbergerdorff-Moss",
  "عبد الرحمن بن خلدون",
  "東京の山田さくら",
];

const LONG_QUESTION =
  "In the long and winding history of the great expeditions that set out to chart the coasts, rivers and mountain ranges of the southern continent, which ship, built of oak and greenheart to bear the pressure of the pack ice, was at last crushed in the Weddell Sea in November 1915, leaving her crew of twenty-eight to camp on the floes for months before they could take to the boats and make for land?";

export const AWKWARD_QUESTIONS = Array.from({ length: 20 }, () => ({
  question: LONG_QUESTION,
  answer: "The three-masted barquentine Endurance, launched in Norway as Polaris",
  wrong: [
    "سفينة الاكتشاف الملكية البريطانية",
    "南極観測船しらせ",
    "Donaudampfschifffahrtsgesellschaftskapitänsschiff",
  ],
}));

/**
 * Takes a show through every state that the console draws differently, and yields each one's name.
 * The show must be on a fake clock.
 */
export function* consoleStates(on, players = AWKWARD_NAMES, score = 1_234_567) {
  const push = (seat, button) => {
    on.must({ type: "button", seat, button });
    on.clock.advance(1);
  };
  const toDeciding = () => {
    on.must("next");
    on.must({ type: "correct", seat: on.game().turn, earned: 3 });
  };

  yield "set-up";
  on.must({ type: "new-game", players });
  on.must({ type: "correct", seat: 1, score });
  yield "intro";
  for (const step of ["ready", "reading", "buzzing"]) {
    goTo(on, step);
    yield step;
  }
  on.must({ type: "button", seat: 1, button: "buzzer" });
  push(2, "buzzer");
  yield "answering";
  on.must("next");
  yield "judging";
  on.must({ type: "judge", right: true });
  on.must({ type: "pick", seat: on.game().question.toPick[0], choice: 1 });
  yield "picking";
  for (const step of ["picked", "revealed", "tally"]) {
    goTo(on, step);
    yield step;
  }

  toTheBoard(on, [3, 4, 5]);
  for (const [index, name] of players.entries()) on.must({ type: "rename", seat: index + 1, name });
  on.must({ type: "correct", seat: 1, score });
  yield "deciding";
  on.must("next");
  yield "spinning";
  on.must("pause");
  yield "interrupted";
  on.must("resume");
  landOn(on, 1, 3);
  yield "moving";
  on.must({ type: "move", seat: 1, square: 18 });
  yield "landed";
  toDeciding();
  on.must({ type: "trim", spins: [0, 0, 0] });
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 2, whammies: 1 });
  on.must("next");
  landOn(on, 15, 2);
  yield "choosing";
  on.must({ type: "choose", seat: 1, reward: "cash" });
  toDeciding();
  on.must({ type: "trim", spins: [0, 0, 0] });
  yield "over";
}
