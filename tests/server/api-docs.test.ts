import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { API_DOCS, withReference } from "../../scripts/api-docs.ts";
import { gameCommands } from "../../src/protocol/game-commands.ts";
import { served } from "./served.ts";

const page = readFileSync(API_DOCS, "utf8");

test("the reference is what `npm run api-docs` writes from the command table", () => {
  expect(page).toBe(withReference(page));
});

test("the reference gives each field's kind, range and default, within lists too", () => {
  const reference = withReference("", gameCommands);
  expect(reference).toContain("| `seat` | whole number, 1 to 6 | required |  |");
  expect(reference).toContain("| `players[].computer.accuracy` | number, 0 to 1 | `0.65` | the share");
});

test("the curl example starts a game and takes its first step", async () => {
  const on = await served();
  const [, script] = /```sh\n(.*?)```/s.exec(page);
  const env = { PATH: process.env.PATH, SHOW: on.origin, KEY: on.server.key };
  const { stdout } = await promisify(execFile)("sh", ["-ec", script], { env });
  const printed = stdout.trim().split("\n");
  expect(printed.slice(0, 2)).toEqual(['{"ok":true}', '{"ok":true}']);
  expect(JSON.parse(printed[2]).game).toMatchObject({ step: "ready", podiums: [{ name: "Ann" }, {}, {}] });
});
