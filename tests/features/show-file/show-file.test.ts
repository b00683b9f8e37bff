import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { landedStage } from "../../../src/features/stage/landing.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { toRulesetFile } from "../../../src/formats/rulesets/schema.ts";
import { stageSchema } from "../../../src/protocol/stage.ts";
import { shippedFile } from "../../../src/system/package-root.ts";
import { png } from "../../support/media-files.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { goTo, markedQuestions } from "../../support/stage.ts";
import { draw, galaRules } from "../heats/event.ts";
import { contentsOf, preparation, prepared, showIn } from "./shows.ts";

const lines = ({ changes }) => changes.map(({ action, what }) => `${action}: ${what}`);
const textIn = (bytes) =>
  Object.entries(unzipSync(bytes))
    .map(([path, content]) => `${path}\n${Buffer.from(content)}`)
    .join("\n");

test("a show arrives whole in a running show, and is still there after a restart", async () => {
  const [from, to] = [await prepared(), await showIn()];
  const bytes = await from.file.export();
  const preview = await to.file.check(bytes);
  expect(lines(preview)).toEqual([
    "new: The look and sound of “Summer Gala”",
    "new: The ruleset “Gala”",
    "new: The bank “Company quiz”, with 60 questions",
    "new: Which questions are in play",
    "new: The roster, with 12 names",
    "new: The set-up of the next game",
    "new: The settings",
    "new: 3 pictures and clips",
  ]);
  expect(contentsOf(to.folder)).toEqual({});

  expect(await to.file.import(bytes, null)).toEqual(preview);
  expect(preparation(to)).toEqual(preparation(from));
  expect(preparation(await showIn(to.folder))).toEqual(preparation(from));
  expect(contentsOf(join(to.folder, "media"))).toEqual(contentsOf(join(from.folder, "media")));
  expect(new Set((await to.file.check(bytes)).changes.map(({ action }) => action))).toEqual(
    new Set(["same"]),
  );
  to.must("start-game");
  expect(to.runner.game().header).toMatchObject({
    rules: { title: "Gala" },
    questions: { 0: { answer: "right r0r" } },
  });
});

test("the frozen sample of version 1 opens whole", async () => {
  const to = await showIn();
  await to.file.import(readFileSync(shippedFile("tests", "saves", "show-file-1", "gala.bigboard")), null);
  const { look, settings, setUp, heats, library, showcase } = to.view();
  expect({ look, settings, setUp, heats, library }).toMatchObject({
    look: { title: "Summer Gala" },
    settings: { calm: true },
    setUp: { rules: "gala", seats: [{ name: "Ann" }, {}, {}, {}] },
    heats: {
      roster: { length: 12 },
      finalSeats: 4,
      prizes: [{ name: "Holiday", forFinal: true }, { name: "Mug" }],
    },
    library: { available: 60, inPlay: { order: "in-order" } },
  });
  expect(showcase.prizes).toHaveLength(2);
  expect(to.view().stage.stored.oscOut).toMatchObject([{ port: 53000 }]);
  const { picture } = to.library.bank(library.inPlay.banks[0]).questions[0];
  for (const id of [look.logo, look.sounds.whammy.file, picture])
    expect(await to.show.media.stored(id)).not.toBe(null);
});

test("it holds no key, class, pupil, game or unused picture, and starts no rehearsal", async () => {
  const from = await prepared();
  from.disk.write("host-key.json", '{"format":1,"key":"secret-key"}');
  await from.does({ type: "deal-class", className: "Year 9", list: "Zebedee\nQuentin\nXiomara\nYorick" });
  await from.does({ type: "new-game", players: ["Winifred", "Bo"] });
  await from.does({
    type: "set-up",
    players: [
      { name: "Zebedee’s lot", members: ["Quentin"] },
      { name: "Ann", person: "new" },
    ],
  });
  await from.does({ type: "set-up", className: "Year 9", rehearsal: true });
  const unused = await from.show.media.add(png({ shade: 77 }), "picture");
  const bytes = await from.file.export();
  expect(textIn(bytes)).not.toMatch(
    new RegExp(`secret-key|Year 9|Zebedee|Quentin|Xiomara|Yorick|Winifred|${unused.id}`),
  );
  const to = await showIn();
  await to.file.import(bytes, null);
  expect(to.view().setUp).toMatchObject({
    className: null,
    rehearsal: false,
    seats: [{ name: null }, { name: "Ann" }],
  });
});

test("nothing is replaced without agreement to just that, and a copy is kept", async () => {
  const [bytes, to] = [await (await prepared()).file.export(), await showIn()];
  await to.does({ type: "look", title: "Winter Ball" });
  to.library.add("Company quiz", markedQuestions(5));
  const shown = await to.file.check(bytes);
  expect(lines(shown).filter((line) => /replace|bank/.test(line))).toEqual([
    "replace: The look and sound of “Summer Gala”",
    "new: The bank “Company quiz 2”, with 60 questions",
  ]);
  await to.does({ type: "save-ruleset", ruleset: toRulesetFile({ ...galaRules(), unit: "pts" }) });
  const before = contentsOf(to.folder);
  for (const replace of [null, shown.replace])
    await expect(to.file.import(bytes, replace)).rejects.toThrow("not agreed");
  expect(contentsOf(to.folder)).toEqual(before);

  await to.file.import(bytes, (await to.file.check(bytes)).replace);
  expect(to.view()).toMatchObject({ look: { title: "Summer Gala" }, showcase: { unit: galaRules().unit } });
  expect(contentsOf(to.folder)["look.json.replaced"]).toBe(before["look.json"]);
  expect(
    to
      .view()
      .library.banks.map(({ count }) => count)
      .slice(1),
  ).toEqual([5, 60]);
});

test("a change that the host makes while the media are being written is not lost", async () => {
  const [bytes, to] = [await (await prepared()).file.export(), await showIn()];
  const importing = to.file.import(bytes, null);
  while (!("import.part" in contentsOf(to.folder))) await new Promise(setImmediate);
  to.must({ type: "set-roster", list: "Di\nEd" });
  await expect(importing).rejects.toThrow("not agreed");
  expect(Object.keys(contentsOf(to.folder))).toEqual(["roster.json"]);
});

test("a plain show takes the place of an earlier client's look, questions and roster", async () => {
  const [plain, to] = [await showIn(), await prepared()];
  const bytes = await plain.file.export();
  await to.file.import(bytes, (await to.file.check(bytes)).replace);
  const { look, inPlay, heats, setUp } = preparation(plain);
  expect(preparation(to)).toMatchObject({ look, inPlay, heats, setUp, settings: { calm: true } });
});

test("amid the heats, the game goes on and the roster stays", async () => {
  const [bytes, to] = [await (await prepared()).file.export(), await showIn()];
  draw(to, 5);
  to.must("start-game");
  const { changes, replace } = await to.file.check(bytes);
  expect(changes).toContainEqual({
    action: "kept",
    before: null,
    what: "The roster, with 12 names",
    note: expect.stringContaining("draw"),
  });
  await to.file.import(bytes, replace);
  to.must({ type: "correct", seat: 1, score: 500 });
  goTo(to, "over");
  expect(to.view()).toMatchObject({
    look: { title: "Summer Gala" },
    heats: { roster: { length: 5 } },
    setUp: { heat: 2 },
  });
});

test.each(["party", "tv"])("%s.toml and the questions of the command line travel too", async (name) => {
  const outside = scratchFolder({
    "base.toml": 'extends = "quick"\nunit = "pts"',
    [`${name}.toml`]: 'extends = "./base.toml"\ntitle = "Party"',
    "flags.csv": "Question,Answer,Wrong,Picture\nWhose flag?,Italy,Peru,flag.png\n",
    "flag.png": png(),
  });
  const rules = loadRuleset(join(outside, `${name}.toml`));
  const from = await showIn(undefined, {
    rules,
    rulesAsked: true,
    rulesFromFile: true,
    files: [join(outside, "flags.csv")],
  });
  rmSync(join(outside, "base.toml"));
  const to = await showIn();
  await to.file.import(await from.file.export(), null);
  to.must("start-game");
  const { header } = to.runner.game();
  expect(header).toMatchObject({ rules: { title: "Party", unit: "pts" }, questions: [{ answer: "Italy" }] });
  expect(await to.show.media.stored(header.questions[0].picture)).not.toBe(null);

  rmSync(join(outside, "flags.csv"));
  await expect(from.file.export()).rejects.toThrow(/given with --questions.*flags\.csv/);
  await from.does({ type: "choose-questions", banks: ["built-in"] });
  expect(textIn(await from.file.export())).not.toContain("Italy");
});

test("an export is refused rather than made without a picture or a ruleset", async () => {
  const from = await prepared();
  const { logo } = from.view().look;
  writeFileSync(join(from.folder, "media", logo), png({ shade: 1 }));
  await expect(from.file.export()).rejects.toThrow(`look.json in the data folder needs media/${logo}`);
  writeFileSync(join(from.folder, "rulesets", "gala.toml"), "title =");
  await expect(from.file.export()).rejects.toThrow("rulesets/gala.toml in the data folder cannot be opened");
});

test("stage outputs arrive switched off, and one that is already on here stays on", async () => {
  const desk = { on: true, host: "127.0.0.1", port: 9 };
  const from = await showIn();
  const outputs = { oscOut: [desk, { ...desk, port: 10 }], oscIn: { port: 9000 }, sacn: [desk] };
  from.disk.write("stage.json", JSON.stringify(outputs));
  const bytes = await from.file.export();
  const to = await showIn();
  expect((await to.file.import(bytes, null)).changes).toEqual([
    { action: "new", before: null, what: "The stage outputs", note: expect.stringContaining("switched off") },
  ]);
  const off = { on: false };
  expect(to.view().stage.stored).toMatchObject({
    oscOut: [{ ...desk, ...off }, off],
    oscIn: off,
    sacn: [off],
  });

  const [there, here] = [
    outputs,
    { ...outputs, oscOut: [desk], oscIn: { port: 9000, allow: ["127.0.0.2"] }, sacn: [] },
  ];
  expect(landedStage(stageSchema.parse(there), stageSchema.parse(here))).toMatchObject({
    oscOut: [desk, off],
    oscIn: off,
    sacn: [off],
  });
});

test("the show's language takes effect at once", async () => {
  const [from, to] = [await showIn(), await showIn()];
  await from.does({ type: "settings", language: "de" });
  const inEnglish = to.show.port.words.showFile.imported;
  await to.file.import(await from.file.export(), null);
  expect(to.view().settings.language).toBe("de");
  await expect.poll(() => to.show.port.words.showFile.imported, { timeout: 60_000 }).not.toBe(inEnglish);
});
