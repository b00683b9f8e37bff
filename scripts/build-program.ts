import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

/** The bundled CommonJS libraries call `require`, which an ES module lacks. */
const BANNER = `#!/usr/bin/env node
import { createRequire as createRequireForBundle } from "node:module";
const require = createRequireForBundle(import.meta.url);`;

export async function buildProgram(outdir: string): Promise<void> {
  await build({
    entryPoints: { bigboard: "src/cli/main.ts", "emulator-worker": "src/rig/emulator/worker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // johnny-five tells its components apart by their names.
    keepNames: true,
    external: ["serialport", "browser-serialport", "xstate", "open"],
    banner: { js: BANNER },
    logLevel: "warning",
  });
  await chmod(join(outdir, "bigboard.js"), 0o755);
}
