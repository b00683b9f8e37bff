/**
 * Renders the printable parts: npm run stl -- [--out DIR] [--set NAME=VALUE]... [--pictures] [PART]...
 * --pictures redraws the manual's pictures instead, and needs a display (xvfb-run will do).
 */
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shippedFile } from "../src/system/package-root.ts";

const PARTS = [
  ...[1, 2, 3].map((seat) => ({
    name: `podium-${seat}`,
    model: "podium",
    set: ['part="shell"', `seat=${seat}`],
  })),
  { name: "podium-base", model: "podium", set: ['part="base"'] },
  { name: "board-tray", model: "board-face", set: ['part="tray"'] },
  { name: "board-cover", model: "board-face", set: ['part="cover"'] },
];
const PICTURES = [
  { model: "podium", view: ["--imgsize=800,600", "--camera=0,0,26,62,0,28,470"] },
  { model: "board-face", view: ["--imgsize=1200,560", "--camera=111,0,5,32,0,0,600"] },
];

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function openscad(model: string, output: string, options: readonly string[]): void {
  const source = shippedFile("hardware", "enclosure", `${model}.scad`);
  const run = spawnSync("openscad", ["--hardwarnings", "-o", output, ...options, source], {
    encoding: "utf8",
  });
  if (run.error) stop("OpenSCAD is not installed. Get it from openscad.org, or: sudo apt install openscad");
  // OpenSCAD exits 0 after some faults, such as a solid that is not watertight.
  if (run.status !== 0 || /^(WARNING|ERROR)|Simple:\s+no/m.test(run.stderr))
    stop(`${output}:\n${run.stderr}`);
  console.log(output);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: join("reports", "stl") },
    set: { type: "string", multiple: true, default: [] },
    pictures: { type: "boolean" },
  },
});
const names = PARTS.map((part) => part.name);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) stop(`There is no part "${unknown}". The parts are ${names.join(", ")}.`);

if (values.pictures) {
  for (const { model, view } of PICTURES) {
    openscad(model, shippedFile("docs", "pictures", "build", `${model}.png`), [
      ...view,
      "--colorscheme=Tomorrow",
    ]);
  }
} else {
  mkdirSync(values.out, { recursive: true });
  for (const { name, model, set } of PARTS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const settings = [...values.set, ...set].flatMap((setting) => ["-D", setting]);
    openscad(model, join(values.out, `${name}.stl`), settings);
  }
}
