import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openMediaStore } from "../../../src/engine/store/media.ts";
import { program } from "../../../src/words/en/program.ts";
import { scratchFolder } from "../../support/scratch.ts";

const idOf = (digit) => `${String(digit).repeat(32)}.png`;
const files = (...digits) => digits.map((digit) => [idOf(digit), Buffer.from([digit])]);

test("a file outlasts a restart, and nothing but an id reads one", async () => {
  const folder = scratchFolder();
  const store = openMediaStore(program, folder);
  await Promise.all([store.put(files(1)), store.put(files(1, 2))]);
  writeFileSync(join(folder, "settings.json"), "{}");
  const again = openMediaStore(program, folder);
  const read = await Promise.all([idOf(1), idOf(3), "../settings.json"].map(again.read));
  expect(read).toEqual([Buffer.from([1]), null, null]);
});

test("clearing keeps what a bank, a deleted bank, a game, a document or this run has, and other people's files", async () => {
  const folder = scratchFolder();
  await openMediaStore(program, folder).put(files(1, 2, 3, 4, 5, 6));
  for (const [path, digit] of Object.entries({
    "library/banks/a.json": 1,
    "library/banks/b.json.deleted": 2,
    "games/c.1.journal": 3,
    "look.json": 4,
    [`media/${idOf(7)}.part`]: 7,
    "media/holiday.png": 8,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `{"picture":"${idOf(digit)}"`);
  }
  const store = openMediaStore(program, folder);
  await store.put(files(5));
  await store.clearUnused();
  expect(readdirSync(join(folder, "media")).sort()).toEqual([...[1, 2, 3, 4, 5].map(idOf), "holiday.png"]);
});

test("a folder that cannot be written gives the cause and the remedy", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "media"), "");
  await expect(openMediaStore(program, folder).put(files(1))).rejects.toThrow(
    /Cannot save a picture.*Free some space/,
  );
});
