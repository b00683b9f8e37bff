import type { Command } from "commander";
import { systemClock } from "../system/clock.ts";
import { secureRandom } from "../system/random.ts";

interface DoctorOptions {
  readonly rig: string;
  readonly rigFile?: string;
  readonly data?: string;
  readonly bench?: boolean;
}

async function visit(options: DoctorOptions): Promise<void> {
  const { rigFilePath } = await import("../rig/rig-file.ts");
  const { doctor } = await import("../features/rig-check/doctor.ts");
  const { defaultDataFolder } = await import("../engine/store/data-folder.ts");
  const { program: words } = await import("../words/en/program.ts");
  const sound = await doctor({
    words,
    clock: systemClock,
    random: secureRandom,
    choice: options.rig,
    path: options.rigFile ?? rigFilePath(options.data ?? defaultDataFolder()),
    // An emulated rig has nothing to see or press in a terminal.
    interactive: options.bench ?? (process.stdin.isTTY && process.stdout.isTTY && options.rig !== "emulated"),
    input: process.stdin,
    output: process.stdout,
  });
  if (!sound) process.exitCode = 1;
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check a build step by step, and learn how it is wired")
    .option("--rig <auto|emulated|port>", "the board to check", "auto")
    .option("--rig-file <file>", "the rig file to check and save (default: rig.toml in the data folder)")
    .option("--data <dir>", "the data folder")
    .option("--bench", "go on to the LEDs, lamps and buttons (default in a terminal)")
    .option("--no-bench", "stop after the port and the firmware")
    .action(visit);
}
