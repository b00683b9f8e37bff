import { expect, test } from "vitest";
import { consolePage } from "../../src/words/en/console-page.ts";
import { podiumPage } from "../../src/words/en/podium-page.ts";
import { withWhammyName } from "../../src/words/whammy-name.ts";

test.each([
  ["Gremlin", "", "Lose a Gremlin", "3 Gremlins"],
  ["Auditor", "", "Lose an Auditor", "3 Auditors"],
  ["Boss", "", "Lose a Boss", "3 Bosses"],
  ["Bunny", "", "Lose a Bunny", "3 Bunnies"],
  ["Taxman", "Taxmen", "Lose a Taxman", "3 Taxmen"],
  ["Mega Whammy", "", "Lose a Mega Whammy", "3 Mega Whammies"],
  ["$&", "", "Lose a $&", "3 $&s"],
  ["", "Left over", "Lose a Whammy", "3 Whammies"],
])("a Whammy called %j reads as English", (name, plural, one, three) => {
  const words = withWhammyName(podiumPage, name, plural);
  expect([words.board.loseWhammy, words.show.whammies(3)]).toEqual([one, three]);
});

test("the phone and the host's lines take the name, and a team keeps its own", () => {
  expect(JSON.stringify(podiumPage)).toMatch(/\bWhamm/);
  expect(JSON.stringify(withWhammyName(podiumPage, "Ogre", ""))).not.toMatch(/\bWhamm/);
  const { script } = withWhammyName(consolePage, "Ogre", "");
  expect(script.whammy("Whammy Busters", 2)).toBe("Oh no, an Ogre! That's number 2 for Whammy Busters.");
});
