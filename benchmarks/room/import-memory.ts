import { readFileSync } from "node:fs";
import type { Row } from "../row.ts";
import { BIG_FILES, upload } from "./big-files.ts";
import { command, startProgram } from "./child.ts";
import { row, type Scratch } from "./figures.ts";

const READ_EVERY_MS = 10;

/** Of a process and its children, as Linux counts it. */
function residentMb(pid: number | string): number {
  const read = (name: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${name}`, "utf8");
    } catch {
      // A reader may end between being listed and being read.
      return "";
    }
  };
  const own = (Number(/VmRSS:\s*(\d+)/.exec(read("status"))?.[1] ?? 0) * 1024) / 1e6;
  const children = read(`task/${pid}/children`).split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + residentMb(child), own);
}

async function peakMb(pid: number, work: () => Promise<unknown>): Promise<number> {
  let peak = residentMb(pid);
  if (peak === 0) throw new Error("Memory is read from /proc, so this benchmark needs Linux.");
  const timer = setInterval(() => (peak = Math.max(peak, residentMb(pid))), READ_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  return Math.max(peak, residentMb(pid));
}

/** The most that the program and its reader hold together, up to the preview and then while the bank is saved. */
export async function importMemoryRows({ built, folder }: Scratch): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, make] of Object.entries(BIG_FILES)) {
    const [bytes, show] = [make(), await startProgram(built, folder())];
    try {
      const idle = residentMb(show.pid);
      let preview = "";
      const reading = await peakMb(show.pid, async () => (preview = await upload(show, bytes)));
      const saving = await peakMb(show.pid, () => command(show, { type: "save-bank", preview, name }));
      rows.push(row(`import-${name}-memory`, reading, idle, 1), row(`save-${name}-memory`, saving, idle, 1));
    } finally {
      await show.stop();
    }
  }
  return rows;
}
