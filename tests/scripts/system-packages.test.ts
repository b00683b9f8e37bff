import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

test("npm test with no apt-get, as on Windows or macOS, runs what it can and lists what it left out", () => {
  const env = { ...process.env, PATH: scratchFolder() };
  const node = (...args) => spawnSync(process.execPath, args, { env, encoding: "utf8" });
  const { status, stderr } = node("--import", "tsx", "scripts/system-packages.ts");
  expect(status).toBe(0);
  expect(stderr).toMatch(/tests\/web\/console\/play.test.ts: .*chromium/);
  expect(stderr).toMatch(/tests\/features\/rig-check\/doctor.test.ts: .*socat/);

  const toRun = node("node_modules/vitest/vitest.mjs", "list", "--filesOnly").stdout;
  expect(toRun).toContain("tests/referee/games.test.ts");
  for (const [file] of stderr.matchAll(/tests\/\S+\.ts/g)) expect(toRun).not.toContain(file);
});
