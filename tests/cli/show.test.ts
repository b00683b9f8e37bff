import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedFile } from "../../src/system/package-root.ts";
import { contentsOf } from "../features/show-file/shows.ts";
import { runProgram, startShow } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

const SAMPLE = shippedFile("tests", "saves", "show-file-1", "gala.bigboard");
const show = (verb, file, folder, ...flags) => runProgram(["show", verb, file, "--data", folder, ...flags]);

test("a running show is exported, with a ruleset from outside its folder, and imported into a new folder", async () => {
  const root = scratchFolder({ "party.toml": 'extends = "quick"\ntitle = "Party"', "notes.txt": "mine" });
  const [from, to, file] = ["from", "to", "party.bigboard"].map((name) => join(root, name));
  const running = await startShow(from, ["--rules", join(root, "party.toml")]);
  await running.send({ type: "look", title: "Winter Ball" });

  expect(await show("export", file, from)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("“Party”"),
  });
  expect(await show("import", SAMPLE, from)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another bigboard"),
  });
  expect((await show("export", join(root, "notes.txt"), from)).stderr).toContain("left as it is");
  expect(readFileSync(join(root, "notes.txt"), "utf8")).toBe("mine");
  for (const [path, method] of [
    ["", "GET"],
    ["/check", "POST"],
    ["/import", "POST"],
  ])
    expect((await fetch(new URL(`/api/show-file${path}`, running.urls.board), { method })).status).toBe(401);

  expect(await show("import", file, to)).toMatchObject({ code: 0, stderr: "" });
  const imported = contentsOf(to);
  expect(JSON.parse(imported["set-up.json"]).rules).toBe("party");
  expect(Object.keys(imported)).toEqual(["look.json", "rulesets", "rulesets/party.toml", "set-up.json"]);

  const unasked = await show("import", SAMPLE, to);
  expect(unasked).toMatchObject({ code: 1, stderr: expect.stringContaining("add --replace") });
  expect(unasked.stdout).toMatch(/Replaces +The look and sound of “Winter Ball”\s+→ .*“Summer Gala”/);
  expect((await show("import", SAMPLE, to, "--replace", "--dry-run")).code).toBe(0);
  expect(contentsOf(to)).toEqual(imported);
  expect((await show("import", SAMPLE, to, "--replace")).code).toBe(0);
  expect(contentsOf(to)["look.json"]).toContain("Summer Gala");
});
