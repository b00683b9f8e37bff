import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { shippedFile } from "../../src/system/package-root.ts";
import { withBuiltProgram } from "../built-program.ts";
import type { Row } from "../row.ts";
import { idleRows, memoryRows } from "./footprint.ts";
import { pressToScreenRows } from "./press-to-screen.ts";
import { startUpRows } from "./start-up.ts";

async function buildHelpers(outdir: string): Promise<void> {
  const here = (name: string): string => shippedFile("benchmarks", "room", name);
  const common: BuildOptions = { bundle: true, platform: "node", packages: "external" };
  await Promise.all([
    build({ ...common, entryPoints: ["wired-show.ts", "bare-server.ts"].map(here), format: "esm", outdir }),
    build({ ...common, entryPoints: [here("gauge.ts")], outfile: join(outdir, "gauge.cjs") }),
  ]);
}

/** The room's benchmark, in real time and on the loopback address. */
export function roomRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  return withBuiltProgram(async (built) => {
    await buildHelpers(built);
    const scratch = { built, folder: (): string => mkdtempSync(join(built, "folder-")) };
    return [
      ...(await pressToScreenRows(scratch, [
        { name: "press-to-screen", pages: 100, trials: quick ? 15 : 1000, warmUps: quick ? 3 : 10 },
        { name: "press-to-screen-1000", pages: 1000, trials: quick ? 4 : 1000, warmUps: quick ? 1 : 10 },
      ])),
      // Neither of these is a time, so a quick run takes them together.
      ...(quick
        ? (await Promise.all([memoryRows(scratch, 2), idleRows(scratch, 1)])).flat()
        : [...(await memoryRows(scratch, 100)), ...(await idleRows(scratch, 30))]),
      ...(await startUpRows(scratch, quick ? 2 : 15)),
    ];
  });
}
