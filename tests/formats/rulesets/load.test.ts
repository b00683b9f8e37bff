import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { realDisk } from "../../../src/engine/store/disk.ts";
import { loadRuleset } from "../../../src/exports/readers.ts";
import { oddsOf } from "../../../src/features/board-editor/odds.ts";
import { savedPathOr } from "../../../src/features/board-editor/saved.ts";
import { rulesetsPart } from "../../../src/features/show-file/rulesets.ts";
import { rulesetText, shippedRulesetNames } from "../../../src/formats/rulesets/load.ts";
import { UserError } from "../../../src/system/user-error.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { stage } from "../../support/stage.ts";

const load = (text) => loadRuleset(join(scratchFolder({ "mine.toml": text }), "mine.toml"));
const TV = 'extends = "tv"\n';

it.each(shippedRulesetNames())("%s has nine Whammies a board, and reads back from its own text", (name) => {
  const rules = loadRuleset(name);
  const whammies = rules.rounds.map(
    ({ squares }) => squares.flat().filter(({ kind }) => kind === "whammy").length,
  );
  expect(whammies).toEqual([9, 9]);
  expect({ ...load(rulesetText(rules)), name }).toEqual(rules);
});

it("changes only what a file names, through a chain of files", () => {
  const folder = scratchFolder({
    "base.toml": `${TV}unit = "€"\n[champions]\ncap = false`,
    "mine.toml": 'extends = "base.toml"\n[round1.squares]\n3 = [50, " 75+ ", "Whammy"]',
  });
  const tv = loadRuleset("tv");
  const three = [
    { kind: "cash", amount: 50, spin: false },
    { kind: "cash", amount: 75, spin: true },
    { kind: "whammy" },
  ];
  expect(loadRuleset(join(folder, "mine.toml"))).toEqual({
    ...tv,
    name: "mine",
    unit: "€",
    champions: { wins: 5, cap: null, limit: 75_000 },
    rounds: tv.rounds.with(0, { ...tv.rounds[0], squares: tv.rounds[0].squares.with(2, three) }),
  });
});

it.each([
  ["UTF-8 with a BOM and CRLF", Buffer.from('\uFEFFextends = "tv"\r\ntitle = "Fête"\r\n')],
  ["UTF-16", Buffer.from('\uFEFFextends = "tv"\rtitle = "Fête"', "utf16le")],
  ["no-break spaces", Buffer.from('extends\u00a0= "tv"\ntitle =\u00a0"Fête"')],
  ["Windows-1252", Buffer.from('extends = "tv"\ntitle = "Fête"', "latin1")],
])("reads %s", (_, bytes) => {
  expect(load(bytes).title).toBe("Fête");
});

it.each([
  ["\x80", "€"],
  ["\xa3", "£"],
])("reads the signs of Windows-1252 (%#)", (byte, sign) => {
  const bytes = Buffer.from(`extends = "tv"\ntitle = "Ann\x92s"\nunit = "${byte}"`, "latin1");
  expect(load(bytes)).toMatchObject({ title: "Ann’s", unit: sign });
});

it.each([
  [`${TV}unit = $`, /mine.toml, line 2: /],
  ['title = "Alone"', /mine.toml, unit: is missing.*extends = "tv"/],
  ['extends = "mine.toml"', /extends itself/],
  ['extends = "darts"', /mine.toml, extends: There is no ruleset "darts"/],
  [`${TV}format = 2`, /format: is from a newer bigboard/],
  [`${TV}ties = "coin"`, /ties: must be "seat" or "lot"/],
  [`${TV}[seconds]\nbuz = 3`, /seconds: there is no setting "buz"/],
  [`${TV}[seconds]\nbuzz = 0`, /seconds.buzz: must be a whole number from 1 to 600/],
  [`${TV}[seconds]\nbuzz = "5"`, /seconds.buzz: .*with no quotes/],
  [`${TV}seconds = 5`, /seconds: must be a table of settings/],
  [`${TV}[round1]\nprizes = "car"`, /round1.prizes: must be a list/],
  [`${TV}[round1.squares]\n2 = [1, true, 3]`, /round1.squares.2, item 2: "true" is no face/],
  [`${TV}[round1]\nprizes = []`, /round1.prizes: must list at least one/],
  [
    `${TV}[round2]\nprizes = [{ name = "Pen", value = -1 }]`,
    /round2.prizes, item 1.value: must be a whole number/,
  ],
  [`${TV}[round1.squares]\n19 = [1, 2, 3]`, /round1.squares: there is no setting "19"/],
  [`${TV}[round1.squares]\n2 = [1, 2]`, /round1.squares.2: must list exactly three/],
  [`${TV}[round1.squares]\n2 = [1, "car", 3]`, /round1.squares.2, item 2: "car" is no face/],
  [`${TV}[round1.squares]\n4 = [1, 2, "move-one"]`, /round1.squares.6: a move here can reach square 4/],
])("refuses %j with the place and the cause", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

it("opens or refuses any mangled file, and never crashes", () => {
  const text = rulesetText(loadRuleset("chat"));
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.stringMatching(/^[0-9=,."[\]a \n]{0,3}$/));
  fc.assert(
    fc.property(edit, ([at, cut, put]) => {
      try {
        expect(oddsOf(load(text.slice(0, at) + put + text.slice(at + cut)))).toHaveLength(2);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { seed: 6, numRuns: 150 },
  );
});

describe("odds", () => {
  it("match a count of the 1985 board's faces", () => {
    const [first, second] = oddsOf(loadRuleset("tv-1985"));
    // Four faces give a spin, and Move One takes square 18 only when it pays more than square 2, which is never.
    expect([first.whammy, first.extraSpin, second.whammy]).toEqual(
      [1 / 6, 4 / 54, 1 / 6].map((share) => expect.closeTo(share, 12)),
    );
  });

  it("follow a move, and take the best face on offer", () => {
    const plain = Array.from({ length: 18 }, (_, index) => `${index + 1} = [0, 0, 0]`);
    const changes = ['1 = ["move-one", "W", "prize"]', '2 = ["W", "90+", "30"]', '18 = ["W", "60", "60"]'];
    const squares = [...changes, ...plain.slice(2, 17)].join("\n");
    const prizes = 'prizes = [{ name = "A", value = 1 }, { name = "B", value = 2 }]';
    const [odds] = oddsOf(load(`${TV}[round1]\n${prizes}\n[round1.squares]\n${squares}`));
    // Of the nine pairs on offer, one is two Whammies, three hold 90+, four have 60 as the best, and one 30.
    expect(odds.whammy).toBeCloseTo((3 + 1 / 9) / 54, 12);
    expect(odds.extraSpin).toBeCloseTo((1 + 3 / 9) / 54, 12);
    expect(odds.meanGain).toBeCloseTo((1.5 + 120 + 120 + (3 * 90 + 4 * 60 + 30) / 9) / 54, 9);
  });
});

it("saves, finds again and deletes a ruleset, and overwrites nothing unasked", async () => {
  const folder = scratchFolder();
  const disk = realDisk(folder);
  disk.write("rulesets/fete.toml", "title = ");
  const on = await stage({ disk });
  const ruleset = { ...on.must({ type: "open-ruleset", name: "tv" }), unit: "sweets" };
  const names = ["TV", "../Fête!", "東京"].map((title) =>
    on.must({ type: "save-ruleset", ruleset: { ...ruleset, title } }),
  );
  expect(names).toEqual(["tv-2", "fete-2", "ruleset"]);
  expect(on.send({ type: "save-ruleset", ruleset, replaces: "tv" }).ok).toBe(false);
  on.must({ type: "delete-ruleset", name: "ruleset" });

  const again = await stage({ disk });
  again.must({ type: "new-game", rules: "fete-2" });
  const { rulesets, game } = again.show.hostView();
  expect(rulesets.list.filter(({ saved }) => saved).map(({ name }) => name)).toEqual(["fete-2", "tv-2"]);
  expect([game.rules.unit, rulesets.warnings]).toEqual([
    "sweets",
    [expect.stringContaining("fete.toml, line 1")],
  ]);
  expect(loadRuleset(savedPathOr(folder, "tv-2")).title).toBe("TV");
});

it.each(["prop", "whole-class"])(
  "keeps a ruleset that was saved as %s before that name shipped",
  async (name) => {
    const folder = scratchFolder();
    const disk = realDisk(folder);
    for (const file of [name, "quick"])
      disk.write(`rulesets/${file}.toml`, 'format = 1\nextends = "tv"\ntitle = "Ours"\n');
    const on = await stage({ disk });
    const listed = () => on.show.hostView().rulesets.list.filter((rules) => rules.name === name);
    on.must({ type: "new-game", rules: name });
    const { game, rulesets } = on.show.hostView();
    expect([game.rules.title, rulesets.warnings]).toEqual(["Ours", [expect.stringContaining("quick.toml")]]);
    expect(listed()).toMatchObject([{ saved: true, shipped: false }]);
    expect(loadRuleset(savedPathOr(folder, name)).title).toBe("Ours");
    expect(rulesetsPart.gather(disk).map(([path]) => path)).toEqual([`rulesets/${name}.toml`]);

    on.must({ type: "delete-ruleset", name });
    expect(listed()).toMatchObject([{ title: loadRuleset(name).title, saved: false, shipped: true }]);
  },
);
