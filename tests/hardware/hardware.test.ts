import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { DEFAULT_RIG_FILE, parseRigFile, readRigFile } from "../../src/rig/rig-file.ts";
import { displaysCurrentMa, rigWarnings, ringCurrentMa } from "../../src/rig/rig-warnings.ts";
import { USUAL_PIEZO, usualPodiums, usualScores } from "../../src/rig/wiring.ts";
import { program as words } from "../../src/words/en/program.ts";

const scratch = mkdtempSync(join(tmpdir(), "bigboard-hardware-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (program, args, env = {}) =>
  spawnSync(program, args, { encoding: "utf8", env: { ...process.env, ...env } });
const script = (name, ...args) => run(process.execPath, ["--import", "tsx", `scripts/${name}.ts`, ...args]);

describe("the wiring diagrams", () => {
  test("match the pins file", () => {
    expect(script("wiring", "--check")).toMatchObject({ status: 0, stderr: "" });
  });

  test("are stale once a pin moves", () => {
    const hardware = join(scratch, "hardware");
    cpSync("hardware", hardware, { recursive: true });
    const pins = join(hardware, "pins.json");
    writeFileSync(pins, readFileSync(pins, "utf8").replace("D10", "D11"));
    const { status, stderr } = script("wiring", "--check", "--hardware", hardware);
    expect(status).toBe(1);
    expect(stderr.match(/\S+(?= is stale)/g)).toEqual([
      "hardware/wiring/README.md",
      "hardware/wiring/rig.svg",
    ]);
  });
});

test("the power budget agrees with the rig file's warning", () => {
  const budget = readFileSync("hardware/README.md", "utf8").replace(/ +/g, " ");
  expect(budget).toContain(`at ${DEFAULT_RIG_FILE.ring.brightness}% | ${ringCurrentMa(DEFAULT_RIG_FILE)} mA`);
  const rows = [...budget.matchAll(/^\| (\d+) \| (\d+) \| 5 V, ([\d.]+) A/gm)].map((row) =>
    row.slice(1).map(Number),
  );
  expect(rows).toHaveLength(5);
  for (const [leds, highest, amps] of rows) {
    const at = (brightness) => ({
      ...DEFAULT_RIG_FILE,
      ring: { ...DEFAULT_RIG_FILE.ring, leds, brightness },
    });
    expect(rigWarnings(words, at(highest))).toEqual([]);
    expect(rigWarnings(words, at(highest + 1))).toHaveLength(1);
    expect(ringCurrentMa(at(100))).toBeLessThan(amps * 1000);
  }
});

describe("the enclosure", () => {
  const extent = (stl) => {
    const points = [...readFileSync(stl, "utf8").matchAll(/vertex (\S+) (\S+) (\S+)/g)];
    return [1, 2, 3].map((axis) => {
      const values = points.map((point) => Number(point[axis]));
      return Math.round(Math.max(...values) - Math.min(...values));
    });
  };

  test("renders to the size asked for", () => {
    const sizes = ["--set", "width=160", "--set", "leds_per_square=3", "--set", "$fn=8"];
    const rendering = script("enclosure", "--out", scratch, ...sizes, "podium-2", "board-tray");
    expect(rendering).toMatchObject({ status: 0, stderr: "" });
    expect(extent(join(scratch, "podium-2.stl"))).toEqual([160, 100, 75]);
    expect(extent(join(scratch, "board-tray.stl"))).toEqual([302, 252, 24]);
  });

  test("refuses a box too small for its buttons", () => {
    const { status, stderr } = script("enclosure", "--out", scratch, "--set", "width=90", "podium-1");
    expect(status).toBe(1);
    expect(stderr).toContain("raise width");
  });
});

describe("the Raspberry Pi set-up", () => {
  const root = join(scratch, "pi");
  const install = () => run("sh", ["hardware/raspberry-pi/install.sh"], { DESTDIR: root });

  test("installs units that systemd accepts without a remark", () => {
    expect(install().status).toBe(0);
    const units = ["bigboard", "bigboard-kiosk"].map((name) =>
      join(root, `etc/systemd/system/${name}.service`),
    );
    const { status, stderr } = run("systemd-analyze", ["verify", ...units]);
    // A misspelt setting is only a remark, with exit status 0. Remarks on this computer's own units are not ours.
    expect(stderr).not.toContain("bigboard");
    expect(status).toBe(0);
  });

  test("keeps the owner's options when it is installed again", () => {
    install();
    appendFileSync(join(root, "etc/default/bigboard"), "# mine\n");
    install();
    expect(readFileSync(join(root, "etc/default/bigboard"), "utf8")).toContain("# mine");
  });

  test("with --no-screen boots into the prop with no kiosk, also in place of a set-up that had one", () => {
    const DESTDIR = join(scratch, "prop");
    const installed = (...options) => {
      const { status, stdout } = run("sh", ["hardware/raspberry-pi/install.sh", ...options], { DESTDIR });
      const [, play] = readFileSync(join(DESTDIR, "etc/default/bigboard"), "utf8").match(
        /^BIGBOARD_OPTIONS=(.*)/m,
      );
      return [status, readdirSync(join(DESTDIR, "etc/systemd/system")).length, play, stdout];
    };
    const [booth, prop] = [
      [0, 2, "--auto-host --rules quick", ""],
      [0, 1, "--auto-host --rules prop --speak", ""],
    ];
    expect([installed(), installed("--no-screen"), installed()]).toEqual([booth, prop, booth]);
    expect(installed("--noscreen")).toEqual(booth.with(0, 1));
    appendFileSync(join(DESTDIR, "etc/default/bigboard"), "# mine\n");
    expect(installed("--no-screen")).toEqual([0, 1, booth[2], expect.stringContaining(prop[2])]);
  });

  test("starts the game with rules that ship", () => {
    const [, name] = readFileSync("hardware/raspberry-pi/bigboard.default", "utf8").match(/--rules (\S+)/);
    expect(loadRuleset(name).name).toBe(name);
  });

  test("gives the kiosk's own user the sound, and keeps HDMI-CEC from showing a cursor", () => {
    install();
    const rules = readFileSync(join(root, "etc/udev/rules.d/70-bigboard.rules"), "utf8");
    expect(rules).toMatch(
      /^SUBSYSTEM=="input", ATTRS\{name\}=="vc4-hdmi\*", ENV\{LIBINPUT_IGNORE_DEVICE\}="1"$/m,
    );
    for (const [name, body] of [
      ["curl", ""],
      ["chromium", "echo $ALSA_CARD"],
    ])
      writeFileSync(join(root, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    const cardWith = (BIGBOARD_SOUND) =>
      run("sh", [join(root, "usr/local/bin/bigboard-kiosk")], {
        PATH: `${root}:${process.env.PATH}`,
        BIGBOARD_SOUND,
      }).stdout;
    expect(["", "Headphones"].map(cardWith)).toEqual(["vc4hdmi0\n", "Headphones\n"]);
  });

  test("opens the board only once the game answers", () => {
    const log = join(scratch, "kiosk.log");
    const program = (name, body) =>
      writeFileSync(join(scratch, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    program("curl", `echo asked >> "${log}"; [ $(wc -l < "${log}") -ge 3 ]`);
    program("sleep", "");
    program("chromium", `echo "$@" >> "${log}"`);
    run("sh", ["hardware/raspberry-pi/bigboard-kiosk"], {
      PATH: `${scratch}:${process.env.PATH}`,
      BIGBOARD_PORT: "9000",
    });
    expect(readFileSync(log, "utf8")).toMatch(/^(asked\n){3}--kiosk .* http:\/\/localhost:9000\/board\n$/);
  });
});

test("the manual's rig file loads, and draws no warning", () => {
  const [, example] = readFileSync("docs/rig-file.md", "utf8").match(/```toml\n([^`]+)```/);
  const rigFile = parseRigFile(words, example, "build.md");
  expect([rigFile.ring.leds, rigWarnings(words, rigFile)]).toEqual([24, []]);
});

test("the diagrams' rig files are the bench's usual wiring, and keep to the power budget", () => {
  const read = (name) => readRigFile(words, `hardware/wiring/${name}.toml`);
  for (const podiums of ["lamps", "stops"]) {
    expect(read(`six-${podiums}`)).toEqual({ ...DEFAULT_RIG_FILE, ...usualPodiums(6, podiums) });
  }
  const whole = read("stand-alone");
  expect(whole).toMatchObject({ ...usualPodiums(6), piezo: USUAL_PIEZO, scores: usualScores(6) });
  expect([read("six-lamps"), whole].flatMap((rigFile) => rigWarnings(words, rigFile))).toEqual([]);
  expect(rigWarnings(words, { ...whole, ring: { ...whole.ring, brightness: 10 } })).toHaveLength(1);
  const budget = readFileSync("hardware/README.md", "utf8").replace(/ +/g, " ");
  for (const brightness of [2, 16]) {
    expect(budget).toContain(
      ` ${brightness} | ${displaysCurrentMa({ scores: { modules: 1, brightness } })} mA`,
    );
  }
});
