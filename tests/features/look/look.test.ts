import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { mediaOf } from "../../../src/features/look/look.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { PALETTES } from "../../../src/protocol/palettes.ts";
import { PLAIN_LOOK } from "../../../src/protocol/plain-look.ts";
import { scenePicture } from "../../../src/rig/ring/scenes.ts";
import { silence } from "../../support/silence.ts";
import { goTo, PLAYERS, stage } from "../../support/stage.ts";

const GIF = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");
const asHost = (on, command) => on.show.send({ role: "host" }, command);
const lookOf = (on) => on.show.publicView().look;

test("changes made at once all hold, outlast a restart, and make just their own files public", async () => {
  const on = await stage();
  const [picture, clip, unused] = await Promise.all([
    on.show.media.add(GIF, "picture"),
    on.show.media.add(silence(0.1), "audio"),
    on.show.media.add(silence(0.2), "audio"),
  ]).then((all) => all.map(({ id }) => id));
  await Promise.all(
    [
      { type: "look", title: " Summer\n Party ", logo: picture },
      { type: "prize-picture", prize: "Hot tub", picture },
      { type: "prize-picture", prize: "Kayak", picture },
      { type: "own-sound", sound: "whammy", file: clip },
      { type: "own-sound", sound: "whammy", volume: 0.5 },
    ].map((command) => asHost(on, command)),
  );
  await asHost(on, { type: "prize-picture", prize: "HOT  TUB", picture: null });
  const expected = {
    ...PLAIN_LOOK,
    title: "Summer Party",
    logo: picture,
    prizePictures: [{ prize: "Kayak", picture }],
    sounds: { whammy: { file: clip, volume: 0.5 } },
  };
  expect(lookOf(on)).toEqual(expected);
  const types = [picture, clip, unused].map(async (id) => (await on.show.media.shown(`/media/${id}`))?.type);
  expect(await Promise.all(types)).toEqual(["image/gif", "audio/wav", undefined]);
  expect(lookOf(await stage({ disk: on.disk }))).toEqual(expected);
});

test.each([
  [{ type: "look", title: "Lost", logo: `${"0".repeat(32)}.png` }, "Add the file again"],
  [{ type: "look", logo: `${"0".repeat(32)}.mp3` }, "logo"],
  [{ type: "look", palette: { ...PALETTES.gala, accent: "gold" } }, "accent"],
  [{ type: "look", palette: { ...PALETTES.gala, squares: [] } }, "squares"],
  [{ type: "own-sound", sound: "fanfare", volume: 1 }, "sound"],
])("%j is refused, and changes nothing", async (command, cause) => {
  const on = await stage();
  expect((await asHost(on, command)).error).toContain(cause);
  expect(lookOf(on)).toEqual(PLAIN_LOOK);
});

test("the first format opens whole", async () => {
  const files = ["look.json", "screen.json"].map((name) => [
    name,
    readFileSync(new URL(`../../saves/look-1/${name}`, import.meta.url), "utf8"),
  ]);
  const { look, screen } = (await stage({ disk: memoryDisk(new Map(files)) })).show.publicView();
  expect([look, screen].map((stored) => ({ format: 1, ...stored }))).toEqual(
    files.map(([, text]) => JSON.parse(text)),
  );
  expect(mediaOf(look)).toHaveLength(6);
});

test("the ring takes a palette between games and questions, and keeps its own colours with the usual one", async () => {
  const on = await stage();
  let scene = null;
  on.rig.show = (shown) => {
    scene = shown;
  };
  const colours = () => [...new Set(scenePicture(scene, false, 0, 0, 3).squares.map(String))].sort();
  await asHost(on, {
    type: "look",
    palette: { background: "#ffffff", accent: "#008000", squares: ["#000080"] },
  });
  expect(colours()).toEqual(["0,0,41", "0,255,0"]);
  on.must({ type: "new-game", players: PLAYERS });
  expect(colours()).toEqual(["0,16,0", "0,92,0"]);
  await asHost(on, { type: "look", palette: PALETTES.marquee });
  expect(colours()).toEqual(["16,8,0", "92,47,0"]);
});

test("a cover stops the clock, and resuming or a new game lifts it, while the join code stops nothing", async () => {
  const on = await stage();
  const screen = (of = on) => of.show.publicView().screen;
  on.must({ type: "screen", cover: "holding" });
  expect(screen(await stage({ disk: on.disk })).cover).toBe("holding");
  on.must({ type: "new-game", players: PLAYERS });
  expect(screen().cover).toBe(null);
  goTo(on, "buzzing");
  on.must({ type: "screen", joinCode: true });
  expect(on.game().paused).toBe(null);
  on.must({ type: "screen", cover: "black" });
  on.clock.advance(60_000);
  expect([screen(), on.game().step]).toEqual([{ cover: "black", joinCode: true }, "buzzing"]);
  on.must("resume");
  expect(screen()).toEqual({ cover: null, joinCode: true });
});

test("the attract screen has the next game's board, and hears when a prize runs out", async () => {
  const tv = loadRuleset("tv");
  const prizes = [
    { name: "Mug", value: 5, stock: null },
    { name: "Holiday", value: 900, stock: 1 },
  ];
  const on = await stage({
    rules: { ...tv, unit: "stars", rounds: tv.rounds.map((round) => ({ ...round, prizes })) },
  });
  const showcase = () => on.show.publicView().showcase;
  const onSquares = () =>
    [
      ...new Set(
        showcase()
          .board.flat()
          .flatMap(({ name }) => name ?? []),
      ),
    ].sort();
  expect([showcase().unit, onSquares()]).toEqual(["stars", ["Holiday", "Mug"]]);
  const told = [];
  on.show.changed.listen((audience) => told.push(audience));
  on.must({ type: "restock", prize: "Holiday", left: 0 });
  expect(told).toContain("all");
  expect([onSquares(), showcase().prizes.map(({ inStock }) => inStock)]).toEqual([["Mug"], [false, true]]);
  on.must({ type: "set-up", rules: "prop" });
  expect(showcase()).toMatchObject({ hasQuestions: false, prizes: [] });
  on.must({ type: "new-game", players: PLAYERS });
  expect(showcase()).toBe(null);
});
