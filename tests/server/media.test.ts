import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../src/engine/store/disk.ts";
import { openLibrary } from "../../src/features/library/library.ts";
import { MAX_MEDIA_BYTES } from "../../src/protocol/media.ts";
import { PICTURE_WAIT_MS } from "../../src/server/picture-wait.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program } from "../../src/words/en/program.ts";
import { png, wav } from "../support/media-files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { goTo, PLAYERS } from "../support/stage.ts";
import { served } from "./served.ts";

const [FIRST, SECOND, CLIP] = [png({ shade: 1 }), png({ shade: 2 }), wav()];

async function showOn({ dataDir = null, ...given } = {}) {
  const library = await openLibrary({ words: program, dataDir, files: [], random: seededRandom(1) });
  const on = await served({ library, ...given });
  const asHost = { authorization: `Bearer ${on.server.key}` };
  /** The bytes at an address, or the status that refused them. */
  async function get(path, headers = {}) {
    const response = await fetch(`${on.origin}${path}`, { headers });
    return response.ok ? Buffer.from(await response.arrayBuffer()) : response.status;
  }
  const upload = (kind, body, headers = asHost) =>
    on.http(`/api/media/${kind}`, { method: "POST", headers, body });
  return { ...on, asHost, get, upload };
}

/** A game that is ready for its first question, which has a picture and a clip. The second has another picture. */
async function picturedGame(given = {}) {
  const on = await showOn(given);
  const idOf = async (kind, bytes) => (await on.upload(kind, bytes)).json().result.id;
  const ids = [await idOf("picture", FIRST), await idOf("picture", SECOND), await idOf("audio", CLIP)];
  const bank = on.must({ type: "new-bank", name: "Flags" });
  for (const [revision, media] of [{ picture: ids[0], audio: ids[2] }, { picture: ids[1] }].entries()) {
    const question = {
      question: "Is this Italy's?",
      answer: "Yes",
      wrong: ["No"],
      accepted: [" Si ", ""],
      ...media,
    };
    on.must({ type: "save-question", bank, revision, question });
  }
  on.must({ type: "choose-questions", banks: [bank], order: "in-order" });
  on.must({ type: "new-game", players: PLAYERS, topUp: true });
  goTo(on, "ready");
  return { ...on, ids, bank };
}

test("an upload needs the key, and a refusal gives the cause", async () => {
  const on = await showOn();
  const replies = [
    await on.upload("picture", FIRST, {}),
    await on.upload("picture", "<svg/>"),
    await on.upload("audio", Buffer.alloc(MAX_MEDIA_BYTES + 1)),
  ];
  expect(replies.map((reply) => [reply.status, reply.json().error])).toEqual([
    [401, expect.stringContaining("host key")],
    [422, expect.stringContaining("Save it as PNG")],
    [413, expect.stringContaining("a clip may be 20 MB at most")],
  ]);
});

test("a file is to be had only once its question is shown, and never by its name or its hash", async () => {
  const on = await picturedGame();
  const place = (number, kind) => `/media/${on.game().id}/${number}/${kind}`;
  const all = () =>
    Promise.all([place(1, "picture"), place(1, "audio"), place(2, "picture")].map((path) => on.get(path)));
  expect(await all()).toEqual([404, 404, 404]);
  expect(await on.get(`/api/media/${on.ids[0]}`, on.asHost)).toEqual(FIRST);

  on.must("show-question");
  expect(on.game().question).toMatchObject({ picture: place(1, "picture"), audio: place(1, "audio") });
  expect(await all()).toEqual([FIRST, CLIP, 404]);
  const hash = createHash("sha256").update(FIRST).digest("hex");
  expect(on.ids[0]).toContain(hash.slice(0, 8));
  expect(JSON.stringify(on.show.publicView())).not.toContain(hash.slice(0, 8));
  for (const id of [...on.ids, `${"0".repeat(32)}.png`])
    expect([await on.get(`/media/${id}`), await on.get(`/api/media/${id}`)]).toEqual([404, 401]);

  on.must("undo");
  expect(await all()).toEqual([404, 404, 404]);
  on.must("replace-question");
  on.must("show-question");
  expect(await all()).toEqual([404, 404, SECOND]);
});

test("a clip is given in ranges, and is played again on request", async () => {
  const on = await picturedGame();
  const board = await on.board();
  expect(on.send({ type: "replay-clip" })).toMatchObject({ ok: false, error: program.media.noClip });
  on.must("show-question");
  on.must("replay-clip");
  await board.settle();
  expect(board.all("cue").map(({ cue }) => cue.name)).toEqual(["question", "clip"]);
  const ranges = ["bytes=0-1", "bytes=8000-", "bytes=9-2"].map((range) =>
    on.get(on.game().question.audio, { range }),
  );
  expect(await Promise.all(ranges)).toEqual([CLIP.subarray(0, 2), CLIP.subarray(8000), CLIP]);
});

test("a bank and a game keep their media through a restart", async () => {
  const parts = { dataDir: scratchFolder(), disk: memoryDisk() };
  const on = await picturedGame(parts);
  on.must("show-question");
  const again = await showOn(parts);
  expect(await again.get(again.game().question.picture)).toEqual(FIRST);
  const kept = { picture: on.ids[0], audio: on.ids[2], accepted: ["Si"] };
  expect(again.show.hostView().secret.question).toMatchObject(kept);
  expect(again.must({ type: "list-questions", bank: on.bank }).rows).toMatchObject([
    { question: kept, asked: true },
    { question: { picture: on.ids[1] }, asked: false },
  ]);
});

describe("the buzzers wait for the picture", () => {
  async function loading() {
    const on = await picturedGame();
    const [board, host] = [await on.board(), await on.host()];
    board.say({ kind: "showing", picture: null });
    await board.settle();
    await host.send({ type: "show-question" });
    return { on, board, host };
  }

  test.each([
    ["has it", ({ on, board }) => board.say({ kind: "showing", picture: on.game().question.picture })],
    ["goes away", ({ board }) => board.socket.close()],
    ["is too slow", ({ on }) => on.serverClock.advance(PICTURE_WAIT_MS)],
  ])("until the board %s", async (_, end) => {
    const room = await loading();
    const opened = room.host.send({ type: "next" });
    await room.host.settle();
    expect(room.on.game().step).toBe("reading");
    end(room);
    expect(await opened).toEqual({ ok: true });
    expect(room.on.runner.game()).toMatchObject({ held: false, position: { step: "buzzing" } });
  });

  test("with no host too", async () => {
    const { on, board } = await loading();
    on.must({ type: "settings", autoHost: true });
    on.clock.advance(60_000);
    expect(on.game().step).toBe("reading");
    board.say({ kind: "showing", picture: on.game().question.picture });
    await board.settle();
    on.clock.runUntil(() => on.game().step !== "reading");
    expect(on.game().step).toBe("buzzing");
  });

  test("but not for a page that only watches", async () => {
    const on = await picturedGame();
    await on.board();
    for (const type of ["show-question", "open-buzzers"]) await on.post({ type });
    expect(on.runner.game()).toMatchObject({ held: false, position: { step: "buzzing" } });
  });
});
