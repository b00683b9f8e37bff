import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { at } from "../../machines/rules/basics.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { withBuiltProgram } from "../built-program.ts";
import type { Row } from "../row.ts";
import type { Scratch } from "./figures.ts";
import { idleRows, memoryRows } from "./footprint.ts";
import { importMemoryRows } from "./import-memory.ts";
import { pressToScreenRows } from "./press-to-screen.ts";
import { pressToStageRows } from "./press-to-stage.ts";
import { startUpRows } from "./start-up.ts";

async function buildHelpers(outdir: string): Promise<void> {
  const here = (name: string): string => shippedFile("benchmarks", "room", name);
  const common: BuildOptions = { bundle: true, platform: "node", packages: "external" };
  await Promise.all([
    build({
      ...common,
      entryPoints: ["wired-show.ts", "bare-server.ts", "importer.ts"].map(here),
      format: "esm",
      outdir,
    }),
    build({ ...common, entryPoints: [here("gauge.ts")], outfile: join(outdir, "gauge.cjs") }),
  ]);
}

function withScratch(measure: (scratch: Scratch) => Promise<Row[]>): Promise<Row[]> {
  return withBuiltProgram(async (built) => {
    await buildHelpers(built);
    return measure({ built, folder: () => mkdtempSync(join(built, "folder-")) });
  });
}

/** What a file at the reader's limits costs the show. A press during an import stands beside one at a quiet time. */
export function importRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  return withScratch(async (scratch) => {
    const room = { name: "press-to-screen", pages: 100, trials: quick ? 100 : 500, warmUps: 10 };
    const presses = await pressToScreenRows(scratch, [room, { ...room, importing: true }]);
    const [usual, importing] = [presses.slice(0, presses.length / 2), presses.slice(presses.length / 2)];
    return [
      ...importing.map((row, index) => ({
        ...row,
        name: `import-${row.name}`,
        baseline: at(usual, index).ours,
      })),
      ...(await importMemoryRows(scratch)),
    ];
  });
}

export function stageRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  return withScratch((scratch) => pressToStageRows(scratch, quick ? 15 : 500));
}

/** The room's benchmark, in real time and on the loopback address. */
export function roomRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  return withScratch(async (scratch) => {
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
