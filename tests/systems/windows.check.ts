import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { DEMO, launch, launchShow, run, sheetsIn, unpackedDownload, until } from "../support/download.ts";
import { clientOf } from "../support/program.ts";
import { ptyBoard } from "../support/pty-board.ts";
import { folderForFile, fromCondaForge, needDebian } from "./programs.ts";
import { playWiredGame } from "./wired-game.ts";

needDebian({ wine: "wine", wine64: "/usr/lib/wine/wine64", unzip: "unzip", socat: "socat" });
const scratch = folderForFile();
const prefix = join(scratch, "wine");
const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: "-all", LC_ALL: "C.UTF-8" };
const driveC = join(prefix, "drive_c");
const SHOW = ["--json", "--no-open", "--port", "0"];
let folder = "";

const onDriveC = (path) => `C:${path.slice(driveC.length).replaceAll("/", "\\")}`;
/** Wine hands a .cmd file to cmd.exe, as Explorer does. */
const bigboard = (...args) => ["wine", "cmd", "/c", "call", onDriveC(join(folder, "bigboard.cmd")), ...args];
const as = { env, cwd: driveC };

/** Ends every program in this check's own Wine folder at once, as a power cut would. */
async function pullThePlug() {
  await launch(["wineserver", "-k"], { env }).ended;
  await launch(["wineserver", "-w"], { env }).ended;
}

async function finished(command) {
  const started = launch(command, as);
  return { ...(await started.ended), output: started.output() };
}

beforeAll(async () => {
  const node = await fromCondaForge(join(scratch, "node"), "--platform", "win-64", "nodejs");
  await run("sh", ["-c", "wine winecfg -v win10 >/dev/null 2>&1 && wineserver -w"], { env });
  folder = await unpackedDownload(driveC, ["--target", "windows-x64", "--node", join(node, "node.exe")]);
});
afterEach(() => run("sh", ["-c", "wineserver -k; wineserver -w"], { env }));

test("the download plays a whole emulated game", async () => {
  const node = await finished([
    "wine",
    onDriveC(join(folder, "program/node.exe")),
    "-p",
    "process.platform+process.version",
  ]);
  console.log(node.output.trim(), (await run("wine", ["--version"], { env })).stdout.trim());
  expect(node.output).toMatch(/^win32v/);
  const game = await finished(bigboard(...DEMO, "--data", "C:\\démo data"));
  expect(game, game.output).toMatchObject({ code: 0 });
  const [sheet] = sheetsIn(join(driveC, "démo data"));
  expect((await finished(bigboard("replay", "--json", onDriveC(sheet)))).output).toContain('"phase":"over"');
});

test("a start serves the pages from the usual folder; a second opens it, `play` is refused, and Quit ends it", async () => {
  const show = await launchShow(bigboard(...SHOW), as);
  expect((await show.hostView()).store.folder).toMatch(/^C:\\users\\.*\\AppData\\Local\\bigboard\\Data$/);
  const page = await (await fetch(show.urls.host)).text();
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], show.urls.host));
  expect(script.headers.get("content-type")).toContain("javascript");

  const second = await launchShow(bigboard(...SHOW), as);
  expect(second.urls.host).toBe(show.urls.host);
  expect((await second.ended).code).toBe(0);
  const refused = await finished(bigboard("play", ...SHOW));
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining("Another bigboard is using") });
  const otherCase = (await show.hostView()).store.folder.toUpperCase();
  expect((await finished(bigboard("play", ...SHOW, "--data", otherCase))).output).toContain(
    "Another bigboard",
  );

  const { port } = new URL(show.urls.host);
  const beside = await launchShow(
    bigboard("--json", "--no-open", "--port", port, "--data", "C:\\beside"),
    as,
  );
  expect(new URL(beside.urls.host).port).not.toBe(port);

  expect(await show.send({ type: "quit" })).toMatchObject({ ok: true });
  expect((await show.ended).code).toBe(0);
});

test("with no arguments, as from a double click, it serves the console", async () => {
  const clicked = launch(bigboard(), as);
  const [url, key] = await until(() => /http:\S+\/host#key=(\w+)\n/.exec(clicked.output()));
  expect(await clientOf({ board: url, key }).send({ type: "quit" })).toMatchObject({ ok: true });
  expect((await clicked.ended).code).toBe(0);
});

test("a game comes back after a kill", async () => {
  const start = () => launchShow(bigboard(...SHOW, "--data", "C:\\killed"), as);
  const show = await start();
  await show.send({ type: "new-game", players: ["Zoë", "Bo"] });
  for (const type of ["next", "next", "next"]) await show.send({ type });
  const before = await show.state();
  await pullThePlug();
  await expect(show.state()).rejects.toThrow();

  const again = await start();
  const { game, seq } = await again.state();
  expect(seq).toBeGreaterThanOrEqual(before.seq);
  expect(game).toMatchObject({ id: before.game.id, players: before.game.players, paused: "recovered" });
  expect(await again.send({ type: "resume" })).toMatchObject({ ok: true });
});

test("a spreadsheet's CSV is checked, imported, and still there after a restart", async () => {
  const csv = Buffer.from(
    "Question;Answer;Wrong 1;Wrong 2\r\nOù est Orléans ?;En Loiret;À Genève;En Corse\r\n",
    "latin1",
  );
  writeFileSync(join(driveC, "géo 1.csv"), csv);
  expect((await finished(bigboard("questions", "check", "--json", "C:\\géo 1.csv"))).output).toContain(
    "À Genève",
  );

  const start = () => launchShow(bigboard(...SHOW, "--data", "C:\\imported"), as);
  const show = await start();
  const upload = {
    type: "upload-questions",
    name: "géo 1.csv",
    size: csv.length,
    base64: csv.toString("base64"),
  };
  const { result: preview } = await show.send(upload);
  const { result: bank } = await show.send({
    type: "save-bank",
    preview: preview.id,
    name: 'CON: "géo" 1/2?',
  });
  await show.send({ type: "quit" });
  await show.ended;
  expect(JSON.stringify(await (await start()).send({ type: "list-questions", bank }))).toContain(
    "Où est Orléans",
  );
});

test("a whole game is played through a COM port on a pseudo-terminal", async () => {
  const pty = await ptyBoard();
  onTestFinished(pty.stop);
  await finished(["wine", "reg", "add", "HKLM\\Software\\Wine\\Ports", "/v", "COM7", "/d", pty.path, "/f"]);
  await launch(["wineserver", "-w"], { env }).ended;
  const show = await launchShow(bigboard(...SHOW, "--rig", "COM7", "--data", "C:\\wired"), as);
  await playWiredGame(show, pty);
});

test.each([
  ["an error at the start", "bigboard.cmd --rules nowhere", /could not start.*nowhere.*Press Enter/s],
  ["a launcher taken out of its folder", "C:\\alone.cmd", /Unpack the whole download.*Press any key/s],
])("in a console, %s waits to be read", async (_, typed, message) => {
  copyFileSync(join(folder, "bigboard.cmd"), join(driveC, "alone.cmd"));
  const window = launch(["socat", "-", "SYSTEM:wine cmd /c $TYPED,pty,setsid,ctty,stderr"], {
    env: { ...env, TYPED: typed },
    cwd: folder,
    input: "pipe",
  });
  // Wine's console draws a space as a move of the cursor.
  const shown = () => stripVTControlCharacters(window.output().replace(/\[\d*C/g, "[m "));
  await until(() => shown().includes("Press") || window.isOver());
  await sleep(1000);
  expect(shown()).toMatch(message);
  expect(window.isOver()).toBe(false);
  window.child.stdin.write("\r");
  await window.ended;
});

test("a show file is exported, and imported into another folder", async () => {
  const show = await launchShow(bigboard(...SHOW, "--data", "C:\\prepared"), as);
  await show.send({ type: "settings", calm: true });
  await show.send({ type: "quit" });
  await show.ended;
  for (const [verb, data] of [
    ["export", "C:\\prepared"],
    ["import", "C:\\venue"],
  ]) {
    const done = await finished(bigboard("show", verb, "C:\\fête 1.bigboard", "--data", data));
    expect(done, done.output).toMatchObject({ code: 0 });
  }
  const venue = await launchShow(bigboard(...SHOW, "--data", "C:\\venue"), as);
  expect((await venue.hostView()).settings.calm).toBe(true);
});
