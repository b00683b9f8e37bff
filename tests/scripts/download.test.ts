import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodeFor, sharedLibraries } from "../../scripts/download/node.ts";
import { nameOf, readTarget, targetsOf } from "../../scripts/download/target.ts";
import { DEMO, launch, run, sheetsIn, unpackedDownload, until } from "../support/download.ts";
import { clientOf } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

/** A user with no Node: the PATH has what opening a browser needs, and the browser notes its addresses. */
async function userWithoutNode() {
  const home = scratchFolder();
  const [bin, noted] = [join(home, "bin"), join(home, "opened.txt")];
  mkdirSync(bin);
  for (const name of ["grep", "egrep", "sed", "cut", "uname", "readlink"])
    symlinkSync((await run("sh", ["-c", `command -v ${name}`])).stdout.trim(), join(bin, name));
  writeFileSync(join(bin, "open"), `#!/bin/sh\necho "$1" >> "${noted}"\n`, { mode: 0o755 });
  const opened = () => (existsSync(noted) ? readFileSync(noted, "utf8").split("\n").slice(0, -1) : []);
  return { home, opened, as: { cwd: home, env: { HOME: home, PATH: bin, BROWSER: join(bin, "open") } } };
}

test("with no Node, the download plays an emulated game, and a double click opens its console", async ({
  skip,
}) => {
  skip(sharedLibraries(process.execPath).length > 0, "this Node needs libraries that no download can carry");
  const folder = await unpackedDownload(scratchFolder());
  const launcher = join(folder, process.platform === "darwin" ? "bigboard.command" : "bigboard");
  const { home, opened, as } = await userWithoutNode();
  const everyFile = () => readdirSync(folder, { recursive: true });
  const unpacked = everyFile();

  await run(launcher, [...DEMO, "--data", "data"], as);
  const replayed = await run(launcher, ["replay", "--json", ...sheetsIn(join(home, "data"))], as);
  expect(replayed.stdout).toContain('"phase":"over"');

  const first = launch([launcher], as);
  const url = await until(() => opened()[0]);
  const show = clientOf({ board: url, key: url.split("#key=")[1] });
  expect(await (await fetch(url)).text()).toContain("<script");
  expect((await show.hostView()).store.folder).toContain(home);

  symlinkSync(launcher, join(home, "shortcut"));
  expect((await launch([join(home, "shortcut")], as).ended).code).toBe(0);
  expect(await until(() => opened()[1])).toBe(url);
  expect(await show.send({ type: "quit" })).toMatchObject({ ok: true });
  expect((await first.ended).code).toBe(0);

  expect((await launch([launcher, "--rules", "<mine>"], as).ended).code).toBe(1);
  const errorPage = new URL(await until(() => opened()[2]));
  expect(readFileSync(errorPage, "utf8")).toMatch(/could not start.*&lt;mine&gt;/s);
  rmSync(errorPage);
  rmdirSync(new URL(".", errorPage));

  expect(everyFile()).toEqual(unpacked);
  const licence = (name) => readFileSync(join(folder, "licences", `LICENSE-${name}.txt`), "utf8");
  expect(licence("node")).toContain("Node.js contributors");
  expect(licence("packages")).toContain("== serialport ");
  expect(licence("program")).toContain("== johnny-five ");
  expect(licence("noto-sans-math")).toContain("Open Font License");
});

test.each([
  ["win-64", "windows-x64"],
  ["win32", "windows-x64"],
  ["win64", "windows-x64"],
  ["Windows-ARM64", "windows-arm64"],
  ["darwin-x86_64", "macos-x64"],
  ["osx-arm64", "macos-arm64"],
  ["linux/amd64", "linux-x64"],
  ["linux-aarch64", "linux-arm64"],
])("the target %s is %s", (given, name) => expect(nameOf(readTarget(given))).toBe(name));

test.each(["linux-arm", "freebsd-x64", "win-x86", ""])('the target "%s" is refused', (given) =>
  expect(() => readTarget(given)).toThrow(/There is no download/),
);

test.each([
  [`7f454c46${"00".repeat(14)}b700`, ["linux-arm64"]],
  [`4d5a${"00".repeat(58)}400000005045000064aa`, ["windows-arm64"]],
  ["cffaedfe0c000001", ["macos-arm64"]],
  [`cafebabe0000000201000007${"00".repeat(16)}0100000c`, ["macos-x64", "macos-arm64"]],
  ["4d5a", []],
  ["", []],
])("a program's header tells its system: %#", (hex, names) =>
  expect(targetsOf(Buffer.from(hex, "hex")).map(nameOf)).toEqual(names),
);

test("another system's Node is refused, as is a missing one", () => {
  const windows = readTarget("windows");
  expect(() => nodeFor(windows, process.execPath, false)).toThrow(/not a Node for windows-x64.*--node/);
  expect(() => nodeFor(windows, "nowhere.exe", false)).toThrow(/Cannot read nowhere\.exe/);
});
