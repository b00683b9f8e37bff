import { expect, test } from "vitest";
import { sheetOf } from "../../../src/engine/store/results.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { playTo } from "../../features/classroom/lesson.ts";
import { goTo, markedQuestions, stage } from "../../support/stage.ts";

const [tv, prop] = [loadRuleset("tv"), loadRuleset("prop")];
const spinsFirst = { ...tv, rounds: [prop.rounds[0], tv.rounds[1]] };

test.each([
  [6, [3, 3], loadRuleset("whole-class")],
  [5, [3, 2], tv],
  [1, [1, 0], tv],
  [8, [4, 4], tv],
  [2, [0, 2], spinsFirst],
])("a bank of %i plays rounds of %j, and the sheet replays", async (count, quota, rules) => {
  const on = await stage({ rules, questions: markedQuestions(count) });
  on.must("new-game");
  expect(on.position().quota).toEqual(quota);
  playTo(on, "over");
  const sheet = sheetOf(on.runner.game().history);
  expect(sheet.match(/^question /gm)).toHaveLength(count);
  expect(replaySheet(sheet, () => rules).position).toMatchObject({ step: "over", quota });
});

test("an empty bank is refused, and topping up is a choice that the set-up keeps", async () => {
  const empty = await stage({ questions: [] });
  expect(empty.send({ type: "new-game" }).error).toContain("No question is in play");
  const deal = ({ count, topUp }) =>
    topUp || count <= 6 ? { questions: markedQuestions(count) } : { short: count - 6 };
  const on = await stage({ library: { ...empty.library, deal } });
  on.must("next-game");
  expect(on.position().quota).toEqual([3, 3]);
  on.must({ type: "set-up", topUp: true });
  goTo(on, "over");
  on.must("next-game");
  expect(on.position().quota).toEqual([4, 4]);
});
