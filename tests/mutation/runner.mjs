// A test runner for Stryker that bundles each test file once and evaluates it afresh for each mutant, in one
// process. Stryker's own vitest runner starts a worker for each, which takes many times longer than the tests do.
// The generated paths are left out: they come from the chart, so a mutant would bend them to fit itself.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction, runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

const SMALLER_SAMPLES = { REFEREE_GAMES: "20", LIGHT_HOPS: "200000" };

/** The rules tests take a fifth of a second, so a mutant that holds them this long is in an endless loop. */
const ENDLESS_MS = 10_000;

/** The light's tests are slow, and face its own mutants alone. Maths is not mutated. */
const RULES = readdirSync("tests/machines/rules")
  .flatMap((file) => file.match(/^(.+)\.test\.ts$/)?.[1] ?? [])
  .filter((name) => name !== "light" && name !== "maths")
  .map((name) => `machines/rules/${name}`);

/** Gives a function that runs the tests of some files, and throws at the first failure. */
function bundled(files) {
  const here = resolve("tests/mutation/runner.mjs");
  const { outputFiles } = buildSync({
    stdin: {
      contents: files.map((file) => `import "./tests/${file}.test.ts";`).join(""),
      resolveDir: resolve(),
    },
    // Stryker moves into its mutated copy only after esbuild has noted the working folder.
    absWorkingDir: resolve(),
    bundle: true,
    write: false,
    platform: "node",
    packages: "external",
    alias: { vitest: "./tests/mutation/bare-vitest.ts" },
    define: { "import.meta.url": JSON.stringify(pathToFileURL(here).href) },
  });
  const run = compileFunction(outputFiles[0].text, ["require"]);
  return () => run(createRequire(here));
}

function bundleRunner() {
  const [rules, light, referee] = [RULES, ["machines/rules/light"], ["referee/games"]].map(bundled);
  Object.assign(process.env, SMALLER_SAMPLES);

  return {
    capabilities: () => ({ reloadEnvironment: true }),
    async dryRun() {
      const start = performance.now();
      for (const run of [rules, light, referee]) run();
      const timeSpentMs = performance.now() - start;
      return { status: "complete", tests: [{ id: "all", name: "all", status: 0, timeSpentMs }] };
    },
    async mutantRun({ activeMutant }) {
      globalThis.__stryker__ = { activeMutant: activeMutant.id };
      try {
        if (activeMutant.fileName.endsWith("light.ts")) light();
        else {
          runInNewContext("rules()", { rules }, { timeout: ENDLESS_MS });
          referee();
        }
        return { status: "survived", nrOfTests: 1 };
      } catch (error) {
        if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { status: "timeout" };
        return {
          status: "killed",
          killedBy: ["all"],
          failureMessage: `${error}`.slice(0, 300),
          nrOfTests: 1,
        };
      }
    },
  };
}

export const strykerPlugins = [{ kind: "TestRunner", name: "bundle", factory: bundleRunner }];
