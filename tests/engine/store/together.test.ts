import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { lockFolder } from "../../../src/engine/store/lock.ts";
import { writeTogether } from "../../../src/engine/store/together.ts";
import { program } from "../../../src/words/en/program.ts";
import { contentsOf } from "../../features/show-file/shows.ts";
import { scratchFolder } from "../../support/scratch.ts";

/** Runs before each call that changes the disk. */
const disk = vi.hoisted(() => {
  const watch = { before: null };
  const watched = (real, names) => ({
    ...real,
    ...Object.fromEntries(
      names.map((name) => [
        name,
        (...args) => {
          const { before } = watch;
          watch.before = null;
          try {
            before?.(name);
          } finally {
            watch.before = before;
          }
          return real[name](...args);
        },
      ]),
    ),
  });
  return { watch, watched };
});
vi.mock("node:fs", async (real) =>
  disk.watched(await real(), ["mkdirSync", "writeFileSync", "renameSync", "rmSync"]),
);
vi.mock("node:fs/promises", async (real) => disk.watched(await real(), ["writeFile"]));

function oldFolder() {
  const folder = scratchFolder({ "look.json": "old look" });
  mkdirSync(join(folder, "rulesets"));
  writeFileSync(join(folder, "rulesets", "gala.toml"), "old rules");
  return folder;
}

async function write(folder, before) {
  const texts = {
    "look.json": "new look",
    "rulesets/gala.toml": "new rules",
    "library/banks/a.json": "bank",
  };
  disk.watch.before = before;
  try {
    await writeTogether(
      program,
      folder,
      new Map([["media/a.png", Buffer.from("picture")]]),
      () => new Map(Object.entries(texts)),
    );
  } finally {
    disk.watch.before = null;
  }
}

const filesOf = (folder) => Object.values(contentsOf(folder)).filter(Boolean).join();
const [OLD, NEW] = ["old look,old rules", "bank,new look,picture,new rules"];

async function reopened(folder) {
  (await lockFolder(program, folder))();
  return filesOf(folder);
}

test("killed at any step, a folder opens with all of the old files or all of the new", async () => {
  const folder = oldFolder();
  const atEachStep = [];
  await write(folder, () => {
    atEachStep.push(scratchFolder());
    cpSync(folder, atEachStep.at(-1), { recursive: true });
  });
  expect(filesOf(folder)).toBe(NEW);
  expect([...new Set(await Promise.all(atEachStep.map(reopened)))]).toEqual([OLD, NEW]);
});

test("a disk that fills at any step leaves the folder as it was, or the next start finishes the work", async () => {
  const outcomes = new Set();
  for (let room = 0; !outcomes.has("done"); room++) {
    const folder = oldFolder();
    const before = contentsOf(folder);
    let steps = 0;
    const refusal = await write(folder, (name) => {
      if (name !== "rmSync" && steps++ >= room) throw Object.assign(new Error("ENOSPC"), { errno: -28 });
    }).catch(({ message }) => message);
    const outcome = /Nothing was changed|start bigboard again/.exec(refusal)?.[0] ?? refusal ?? "done";
    outcomes.add(outcome);
    if (outcome === "Nothing was changed") expect(contentsOf(folder)).toEqual(before);
    else expect(await reopened(folder)).toBe(NEW);
  }
  expect([...outcomes]).toEqual(["Nothing was changed", "start bigboard again", "done"]);
});
