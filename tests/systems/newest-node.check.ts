import { join } from "node:path";
import { expect, test } from "vitest";
import { launchShow, run } from "../support/download.ts";
import { PROGRAM } from "../support/program.ts";
import { ptyBoard } from "../support/pty-board.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fromCondaForge, needDebian } from "./programs.ts";
import { playWiredGame } from "./wired-game.ts";

/** A read that waits for the next timer is late by tens of milliseconds. */
const ALLOWED_MS = 5;

needDebian({ socat: "socat" });

async function medianDelayMs(node) {
  const pty = await ptyBoard();
  try {
    const options = ["--json", "--no-open", "--port", "0", "--data", scratchFolder()];
    const show = await launchShow([node, ...PROGRAM, "play", "--rig", pty.path, ...options]);
    const delays = (await playWiredGame(show, pty)).sort((a, b) => a - b);
    await show.send({ type: "quit" });
    await show.ended;
    expect(show.output()).not.toMatch(/Warning/);
    const median = delays[delays.length >> 1];
    console.log(
      `Node ${(await run(node, ["--version"])).stdout.trim()}: ${median.toFixed(1)} ms from switch to projector, the median of ${delays.length}`,
    );
    return median;
  } finally {
    await pty.stop();
  }
}

test("conda-forge's newest Node plays a game over a pseudo-terminal, no slower than this Node", async () => {
  const newest = join(await fromCondaForge(join(scratchFolder(), "node"), "nodejs"), "bin/node");
  expect(await medianDelayMs(newest)).toBeLessThan((await medianDelayMs(process.execPath)) + ALLOWED_MS);
});
