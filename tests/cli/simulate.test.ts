import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runProgram } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

it("prints the same shares on every core as on the one that writes sheets", async () => {
  const sheets = join(scratchFolder(), "sheets");
  const args = "simulate --rules prop --games 800 --players casual,reckless,reckless --json".split(" ");
  const [shared, alone] = await Promise.all([runProgram(args), runProgram([...args, "--sheets", sheets])]);
  expect(shared).toEqual({ code: 0, stdout: alone.stdout, stderr: "" });
  const [a, b, c] = JSON.parse(shared.stdout).wins;
  // A game in which all three go out has no winner.
  expect(a + b + c).toBeGreaterThan(0.99);
  expect(a + b + c).toBeLessThanOrEqual(1);
  expect(readdirSync(sheets)).toHaveLength(800);
});

it.each(["expert,genius,casual", Array(7).fill("casual").join()])(
  "says which levels there are, given %s",
  async (levels) => {
    const { code, stderr } = await runProgram(["simulate", "--players", levels]);
    expect(code).not.toBe(0);
    expect(stderr).toContain("Give one to six of reckless, casual, expert");
  },
);
