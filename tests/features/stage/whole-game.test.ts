import { execFile, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProgram, startShow } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";

const run = promisify(execFile);
const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });
const LANDINGS = /^\/bigboard\/(cash|prize|whammy|lose-whammy) /;

async function udpSocket() {
  const socket = createSocket("udp4");
  await once(socket.bind(0, "127.0.0.1"), "listening");
  return socket;
}

async function freePort() {
  const socket = await udpSocket();
  const { port } = socket.address();
  await once(socket.close(), "close");
  return String(port);
}

/** Each line that it prints, less the time tag. */
async function startOscdump() {
  const port = await freePort();
  const child = spawn("oscdump", ["-L", port]);
  onTestFinished(() => child.kill("SIGKILL"));
  const lines = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line.replace(/^\S+ /, "")));
  await until(async () => (await run("oscsend", ["127.0.0.1", port, "/up"])) && lines.length > 0);
  return { port, cues: () => lines.filter((line) => !line.startsWith("/up")) };
}

/** A capture needs privileges, so the datagrams are wrapped in IPv4 and UDP again, as a pcap file. */
function pcapOf(datagrams) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const records = datagrams.flatMap((bytes, index) => {
    const headers = Buffer.from("4500000000000000401100007f0000017f000001c00015c000000000", "hex");
    headers.writeUInt16BE(28 + bytes.length, 2);
    headers.writeUInt16BE(8 + bytes.length, 24);
    return [words(index, 0, 28 + bytes.length, 28 + bytes.length), headers, bytes];
  });
  return Buffer.concat([words(0xa1b2c3d4, 0x00040002, 0, 0, 65_535, 101), ...records]);
}

async function readByTshark(datagrams, folder) {
  const file = join(folder, "sacn.pcap");
  writeFileSync(file, pcapOf(datagrams));
  const options = ["dmx_enable:TRUE", "dmx_display_view:Decimal", "dmx_display_zeros:TRUE"];
  const fields = ["universe", "priority", "seq_number", "option_s", "data"];
  const { stdout } = await run(
    "tshark",
    [
      ...["-n", "-r", file, "--enable-heuristic", "acn", "-T", "fields"],
      ...options.flatMap((option) => ["-o", `acn.${option}`]),
      ...fields.flatMap((field) => ["-e", `acn.dmx.${field}`]),
    ],
    { maxBuffer: 2 ** 28 },
  );
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [universe, priority, sequence, ended, table] = line.split("\t");
      // Each row of its table reads "001-020: 255 200 90 …".
      const levels = [...table.matchAll(/\d+-\d+:([^,]*)/g)].flatMap(([, row]) =>
        row.match(/\d+/g).map(Number),
      );
      return {
        header: `${universe} ${priority}`,
        sequence: Number(sequence),
        ended: /1|true/i.test(ended),
        levels,
      };
    });
}

function brightest(levels, count) {
  const sums = Array.from({ length: count }, (_, index) =>
    levels.slice(3 * index, 3 * index + 3).reduce((sum, level) => sum + level),
  );
  return sums.flatMap((sum, index) => (sum === Math.max(...sums) ? [index + 1] : []));
}

/** Presses, passes and stops name no seat. */
function messageFor({ step, decision, question }) {
  if (step === "buzzing") return ["buzz", "i", "2"];
  if (step === "judging") return ["right"];
  if (step === "picking") return ["pick", "ii", String(question.toPick[0]), "1"];
  if (step === "deciding") return decision.seat === 2 && decision.passTo.length === 1 ? ["pass"] : ["press"];
  if (step === "spinning") return ["stop"];
  return step === "moving" || step === "choosing" ? ["option/1"] : ["next"];
}

test("oscsend drives a whole game, oscdump hears it, and tshark finds each awarded square lit", async () => {
  const [folder, dump, oscIn, lights] = [
    scratchFolder(),
    await startOscdump(),
    await freePort(),
    await udpSocket(),
  ];
  onTestFinished(() => lights.close());
  const datagrams = [];
  lights.on("message", (bytes) => datagrams.push(bytes));
  const show = await startShow(folder, [
    ...["--rules", "quick", "--bind", "127.0.0.1", "--osc-in", oscIn],
    ...["--osc-out", `127.0.0.1:${dump.port}`, "--sacn", `localhost:${lights.address().port}`],
  ]);
  const oscsend = (name, ...args) => run("oscsend", ["127.0.0.1", oscIn, `/bigboard/${name}`, ...args]);
  let seen = (await show.state()).seq;
  async function nextStep() {
    const { seq, game } = await until(() => show.state().then((state) => state.seq > seen && state));
    seen = seq;
    return game;
  }

  await oscsend("new-game", "sss", "Ann", "Bo", "Cy");
  const spins = [];
  let game = await nextStep();
  for (; game.step !== "over"; game = await nextStep()) {
    if (game.step === "landed") {
      // The next datagram may have left before the stop did.
      const frame = datagrams.length + 1;
      await until(() => datagrams.length > frame);
      spins.push({ frame, square: game.spin.square, seat: game.spin.seat });
    }
    await oscsend(...messageFor(game));
  }
  await until(() => dump.cues().some((line) => line.includes("winner")));
  show.child.kill("SIGINT");
  await show.ended;
  await until(() => datagrams.at(-3)[112] !== 0);

  const cues = dump.cues();
  expect(cues.slice(0, 2)).toEqual(["/bigboard/game ii 0 0", "/bigboard/round ii 0 1"]);
  expect(cues).toContain("/bigboard/buzz ii 2 0");
  expect(cues.filter((line) => LANDINGS.test(line)).map((line) => Number(line.split(" ")[2]))).toEqual(
    spins.map(({ seat }) => seat),
  );
  expect(cues.filter((line) => line.startsWith("/bigboard/winner"))).toEqual(
    game.winners.map((seat) => `/bigboard/winner ii ${seat} ${game.podiums[seat - 1].score}`),
  );

  const frames = await readByTshark(datagrams, folder);
  expect(spins.length).toBeGreaterThan(3);
  expect(
    spins.map(({ frame }) => [
      brightest(frames[frame].levels, 18),
      brightest(frames[frame].levels.slice(54), 6),
    ]),
  ).toEqual(spins.map(({ square, seat }) => [[square], [seat]]));
  expect(new Set(frames.map(({ header, levels }) => `${header} ${levels.length}`))).toEqual(
    new Set(["1 100 512"]),
  );
  expect(frames.slice(-4).map(({ ended }) => ended)).toEqual([false, true, true, true]);
}, 180_000);

test("a port that is taken and a destination that is down are reported, and the show goes on", async () => {
  const [taken, down] = [await udpSocket(), await freePort()];
  const { port } = taken.address();
  const show = await startShow(scratchFolder(), [
    ...["--bind", "127.0.0.1", "--osc-in", String(port), "--osc-out", `127.0.0.1:${down}`],
  ]);
  let said = "";
  show.child.stderr.on("data", (text) => (said += text));
  expect(await show.send({ type: "new-game" })).toEqual({ ok: true });
  await until(() => said.includes(`Nothing is listening at 127.0.0.1:${down}`));
  taken.close();
  show.child.kill("SIGINT");
  expect((await show.ended).stderr).toContain(`OSC cannot be heard on port ${port} (address already in use)`);
}, 120_000);

test("a destination with no port is refused with the remedy", async () => {
  const { code, stderr } = await runProgram(["play", "--osc-out", "127.0.0.1"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("with a port, such as")]);
}, 120_000);
