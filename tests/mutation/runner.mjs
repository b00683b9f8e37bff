// A test runner for Stryker that bundles the subset once and evaluates it afresh for each mutant, in one process.
// Stryker's own vitest runner starts a worker for each, which takes many times longer than the tests do.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

const SMALLER_SAMPLES = { REFEREE_GAMES: "20", LIGHT_HOPS: "200000" };

function bundleRunner() {
  const entry = resolve("tests/mutation/subset.ts");
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    platform: "node",
    packages: "external",
    alias: { vitest: "./tests/mutation/bare-vitest.ts" },
    define: { "import.meta.url": JSON.stringify(pathToFileURL(entry).href) },
  });
  const subset = compileFunction(outputFiles[0].text, ["require"]);
  const require = createRequire(entry);
  Object.assign(process.env, SMALLER_SAMPLES);

  /** Null when every test passes. */
  function failureWith(activeMutant) {
    globalThis.__stryker__ = { activeMutant };
    try {
      subset(require);
      return null;
    } catch (error) {
      return String(error).slice(0, 300);
    }
  }

  return {
    capabilities: () => ({ reloadEnvironment: true }),
    async dryRun() {
      const start = performance.now();
      const errorMessage = failureWith(undefined);
      const passed = { id: "subset", name: "subset", status: 0, timeSpentMs: performance.now() - start };
      return errorMessage === null
        ? { status: "complete", tests: [passed] }
        : { status: "error", errorMessage };
    },
    async mutantRun({ activeMutant }) {
      const failureMessage = failureWith(activeMutant.id);
      if (failureMessage === null) return { status: "survived", nrOfTests: 1 };
      return { status: "killed", killedBy: ["subset"], failureMessage, nrOfTests: 1 };
    },
  };
}

export const strykerPlugins = [{ kind: "TestRunner", name: "bundle", factory: bundleRunner }];
