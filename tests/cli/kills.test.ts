import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { WebSocket } from "ws";
import { summarize } from "../../machines/rules/summary.ts";
import { readJournal } from "../../src/engine/store/journal-lines.ts";
import { SOCKET_PATH } from "../../src/protocol/wire.ts";
import { seededRandom } from "../../src/system/random.ts";
import { startShow } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

const KILLS = Number(process.env.KILLS ?? 6);

/** Watches a demo as the projector would, kills it, and gives the last thing that was shown. */
async function watchAndKill(folder, afterMs) {
  const show = await startShow(folder, ["--demo", "--speed", "1000"]);
  const socket = new WebSocket(new URL(SOCKET_PATH, show.urls.board.replace("http", "ws")));
  let shown = null;
  socket.on("message", (text) => {
    shown = JSON.parse(text).view ?? shown;
  });
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.send(JSON.stringify({ kind: "hello", role: "board" }));
  await once(socket, "message");
  await sleep(afterMs);
  show.child.kill("SIGKILL");
  await Promise.all([closed, show.ended]);
  return shown;
}

function journalOf(folder, id) {
  const name = readdirSync(join(folder, "games")).find(
    (file) => file.startsWith(id) && file.endsWith(".journal"),
  );
  return readJournal(readFileSync(join(folder, "games", name), "utf8"), 0);
}

it(`loses nothing that was shown, in ${KILLS} kills at random moments`, {
  timeout: KILLS * 60_000,
}, async () => {
  const folder = scratchFolder();
  const random = seededRandom(7);
  for (let kill = 0; kill < KILLS; kill++) {
    const shown = await watchAndKill(folder, random(700));
    const again = await startShow(folder);
    const back = await again.state();
    expect(back.seq).toBeGreaterThanOrEqual(shown.seq);
    expect(back.game.paused).toBe(back.game.phase === "over" ? null : "recovered");

    const { game, damagedLine } = journalOf(folder, shown.game.id);
    const saved = [game.header, ...game.entries].find(({ seq }) => seq === shown.seq);
    expect(damagedLine).toBe(null);
    expect(shown.game).toMatchObject({
      ...summarize(game.header.rules, saved.position),
      step: saved.position.step,
    });

    // A champion's reign is in the game that they are playing, or that they have just won.
    const reigns = back.game.podiums.flatMap(({ seat, name, reign, crown }) => {
      const { retired, ...counts } = (back.game.phase === "over" ? crown : reign) ?? { retired: true };
      return retired ? [] : [{ seat, name, ...counts }];
    });
    expect(back.champions).toEqual(reigns);

    if (back.game.step !== "intro") {
      expect([await again.send({ type: "undo" }), await again.send({ type: "redo" })]).toMatchObject([
        { ok: true },
        { ok: true },
      ]);
      expect((await again.state()).game.players).toEqual(back.game.players);
    }
    again.child.kill("SIGKILL");
    await again.ended;
  }
});
