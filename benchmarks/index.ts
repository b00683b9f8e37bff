import { Argument, Command } from "commander";
import type { Row } from "./row.ts";

type Bench = (options: { quick: boolean }) => Promise<readonly Row[]>;

/** Each is loaded when its turn comes, so that it does not weigh on the one before. */
const BENCHES = {
  room: async () => (await import("./room/index.ts")).roomRows,
  stage: async () => (await import("./room/index.ts")).stageRows,
  rig: async () => (await import("./rig/index.ts")).rigRows,
  questions: async () => (await import("./questions.ts")).questionRows,
  import: async () => (await import("./room/index.ts")).importRows,
  drawing: async () => (await import("./drawing.ts")).drawingRows,
  players: async () => (await import("./players/index.ts")).playerRows,
} satisfies Record<string, () => Promise<Bench>>;

type Name = keyof typeof BENCHES;
const ALL = Object.keys(BENCHES) as Name[];
const QUICK: readonly Name[] = ["room", "stage", "rig"];

async function run(names: readonly Name[], { quick = false, json = false }): Promise<void> {
  const rows: Row[] = [];
  for (const name of names.length > 0 ? names : quick ? QUICK : ALL) {
    const bench = await BENCHES[name]();
    rows.push(...(await bench({ quick })));
  }
  if (json) console.log(JSON.stringify(rows));
  else console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
}

await new Command("npm run bench --")
  .addArgument(
    new Argument("[benches...]", "which to run; --quick alone runs room, stage and rig").choices(ALL),
  )
  .option("--quick", "fewer trials")
  .option("--json", "print one line of JSON")
  .action(run)
  .parseAsync();
// The libraries under the rig leave timers running.
process.stdout.write("", () => process.exit());
