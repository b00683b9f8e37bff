import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/download.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fromCondaForge } from "./programs.ts";

test("actionlint passes the release workflow, and shellcheck the launcher", async () => {
  const tools = await fromCondaForge(join(scratchFolder(), "tools"), "actionlint", "shellcheck");
  const env = { ...process.env, PATH: [join(tools, "bin"), process.env.PATH].join(delimiter) };
  expect((await run("actionlint", [".github/workflows/release.yml"], { env })).stdout).toBe("");
  expect((await run("shellcheck", ["scripts/download/launcher.sh"], { env })).stdout).toBe("");
});
