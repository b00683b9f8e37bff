import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { shippedFile } from "../../src/system/package-root.ts";

/** Once built, `bigboard` is the package itself. Otherwise tsx points that name at the source. */
async function run(...args) {
  const env = { ...process.env, TSX_TSCONFIG_PATH: shippedFile("tests", "examples", "tsconfig.json") };
  const loader = process.env.BIGBOARD_WEB_BUILT ? [] : ["--import", "tsx"];
  const options = { env, cwd: shippedFile(), timeout: 170_000 };
  return promisify(execFile)(process.execPath, [...loader, ...args], options);
}

test("the example plays a round on the emulated board, and its winner has the best score", async () => {
  const path = shippedFile("examples", "own-prop.js");
  expect(readFileSync(path, "utf8").match(/(?<=from ")[^"]+/g)).toEqual(["bigboard"]);

  const { stdout, stderr } = await run(path, "emulated");
  const lines = (pattern) => stdout.split("\n").filter((line) => pattern.test(line));
  expect(stderr).toBe("");
  expect(lines(/buzzes/)).toEqual(["Ann: buzzes", "Ann: buzzes"]);
  expect(lines(/^It is/)).toEqual(["It is Eight.", "It is Jupiter."]);
  for (const name of ["Ann", "Bo", "Cy"]) expect(stdout).toContain(`${name}: stopped by button on square`);

  const scores = lines(/^Ann \d+, Bo \d+, Cy \d+$/);
  expect(scores.length).toBe(lines(/stopped by/).length);
  const last = scores
    .at(-1)
    .split(", ")
    .map((entry) => entry.split(" "));
  const best = Math.max(...last.map(([, score]) => Number(score)));
  const leaders = last.filter(([, score]) => Number(score) === best).map(([name]) => name);
  // A player who is out has no score, so is among the leaders only when nobody has one.
  const [winners] = lines(/^Won by/);
  expect(leaders).toEqual(expect.arrayContaining(winners.slice("Won by ".length, -1).split(" and ")));
});
