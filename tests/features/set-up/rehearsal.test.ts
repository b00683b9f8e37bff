import { expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { openLibrary } from "../../../src/features/library/library.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { goTo, landOn, markedQuestions, PLAYERS, stage } from "../../support/stage.ts";
import { mugRules } from "../../support/winning.ts";
import { booth } from "../booth/queue.ts";

const rules = { ...mugRules(2), champions: loadRuleset("tv").champions };

async function ownBank() {
  const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
  library.choose({ banks: [library.add("Real", markedQuestions())] });
  return library;
}

function winAMug(on) {
  on.clock.advance(0);
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 1 });
  on.must("next");
  landOn(on, 2, 3);
  goTo(on, "over");
  expect(on.position().players[0].prizes).toMatchObject([{ name: "Mug" }]);
}

function records(on) {
  const { champions, room, library, setUp, rooms } = on.show.hostView();
  const [games, prizes] = [on.must("list-games"), on.must("list-prizes")];
  return { champions, room, fresh: library.notYetAsked, setUp, classes: rooms.classes, games, prizes };
}

test.each([
  ["closed", { type: "close-game" }, 0],
  ["followed by a real game", { type: "new-game", rules: "fair", players: PLAYERS }, 1],
])(
  "a rehearsal that is %s has used no stock, title, row or question, and leaves no file",
  async (_, end, more) => {
    const files = new Map();
    const given = { rules, disk: memoryDisk(files), library: await ownBank() };
    const first = await stage(given);
    first.must({ type: "new-game", rules: "fair", players: PLAYERS });
    winAMug(first);
    const before = records(first);
    const stored = () => [...files.keys()].filter((path) => path.startsWith("games/")).length;
    const storedBefore = stored();
    first.must({ type: "new-game", players: ["Ann", "Crew"], className: "7B", rehearsal: true });
    first.must({ type: "rename", seat: 1, name: "Anne" });

    const on = await stage({ ...given, seed: 2 });
    expect(on.game()).toMatchObject({ rehearsal: true, paused: "recovered" });
    on.must("resume");
    winAMug(on);
    expect(records(on)).toEqual(before);
    const { seq } = on.show.publicView();
    on.must(end);
    expect([records(on), stored()]).toEqual([before, storedBefore + more]);
    const after = await stage({ ...given, seed: 3 });
    expect([after.game()?.rehearsal, after.show.publicView().seq > seq]).toEqual([
      more ? false : undefined,
      true,
    ]);
  },
);

test("a rehearsal that is set up holds for every game until it is ended, and can ask the built-in questions", async () => {
  const on = await booth({ rules, library: await ownBank() });
  const asked = () =>
    on.runner.game().header.questions.filter(({ question }) => /q\d+q/.test(question)).length;
  on.must({ type: "set-up", rehearsal: true, players: [{ name: "Ann" }, {}] });
  on.push(1);
  expect([on.game().rehearsal, asked()]).toEqual([true, 0]);
  on.must({ type: "set-up", builtInQuestions: false });
  on.must({ type: "next-game", abandon: true });
  expect([on.game().rehearsal, asked()]).toEqual([true, 14]);
  on.must({ type: "set-up", rehearsal: false, builtInQuestions: true });
  on.must({ type: "next-game", abandon: true });
  expect([on.game().rehearsal, on.game().podiums[0].name, asked()]).toEqual([false, "Ann", 14]);
});

test("a champion's phone is still the champion's after a rehearsal", async () => {
  const on = await booth({ rules });
  await on.phone("ann").join("Ann", 1);
  on.push(1);
  winAMug(on);
  on.must({ type: "new-game", players: ["Crew", "Bo"], rehearsal: true });
  on.must({ type: "next-game", abandon: true });
  expect(on.game().podiums[0]).toMatchObject({ name: "Ann", reign: { wins: 1 } });
});
