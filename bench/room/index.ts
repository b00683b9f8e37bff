import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { buildProgram } from "../../scripts/build-program.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { idleRows, memoryRows } from "./footprint.ts";
import { pressToScreenRows } from "./press-to-screen.ts";
import type { RoomRow, Scratch } from "./row.ts";
import { startUpRows } from "./start-up.ts";

const PARTS: Record<string, (scratch: Scratch, quick: boolean) => Promise<RoomRow[]>> = {
  "press-to-screen": (scratch, quick) =>
    pressToScreenRows(scratch, [
      { name: "press-to-screen", pages: 100, trials: quick ? 15 : 600, warmUps: quick ? 3 : 10 },
      { name: "press-to-screen-1000", pages: 1000, trials: quick ? 4 : 200, warmUps: quick ? 1 : 10 },
    ]),
  memory: (scratch, quick) => memoryRows(scratch, quick ? 2 : 100),
  "start-up": (scratch, quick) => startUpRows(scratch, quick ? 2 : 15),
  "idle-cpu": (scratch, quick) => idleRows(scratch, quick ? 1 : 30),
};

async function buildAll(outdir: string): Promise<void> {
  const here = (name: string): string => shippedFile("bench", "room", name);
  const common: BuildOptions = { bundle: true, platform: "node", packages: "external", keepNames: true };
  await Promise.all([
    buildProgram(outdir),
    build({ ...common, entryPoints: ["wired-show.ts", "bare-server.ts"].map(here), format: "esm", outdir }),
    build({ ...common, entryPoints: [here("gauge.ts")], outfile: join(outdir, "gauge.cjs") }),
  ]);
}

/** The room's benchmark, in real time and on the loopback address. `only` names the parts to run. */
export async function roomRows({
  quick,
  only = Object.keys(PARTS),
}: {
  readonly quick: boolean;
  readonly only?: readonly string[];
}): Promise<RoomRow[]> {
  // Inside the checkout, where the built program finds its packages and its shipped files.
  mkdirSync(shippedFile("reports"), { recursive: true });
  const built = mkdtempSync(shippedFile("reports", "room-"));
  try {
    await buildAll(built);
    const scratch = { built, folder: (): string => mkdtempSync(join(built, "folder-")) };
    const rows: RoomRow[] = [];
    for (const [name, measure] of Object.entries(PARTS))
      if (only.includes(name)) rows.push(...(await measure(scratch, quick)));
    return rows;
  } finally {
    rmSync(built, { recursive: true, force: true });
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const named = process.argv.filter((word) => word in PARTS);
  const only = named.length > 0 ? named : undefined;
  console.table(await roomRows({ quick: process.argv.includes("--quick"), only }));
}
