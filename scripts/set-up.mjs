// Runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
// Installs and builds only what is missing or stale, so that a second start is quick and needs no network.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["machines", "src", "scripts", "hardware/pins.json", "package.json", "package-lock.json"];

/** @param {string} path @returns {number} when the path or anything in it last changed; 0 when it is missing */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @param {string} command @returns {void} */
function run(command) {
  // Output goes to stderr, so that `npm start -- --json` still begins with its line of JSON.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`"${command}" failed, for the reason above. Put that right, and try again.`);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `bigboard needs Node 20.19 or a later 20, or else 22.12 or later, and this is ${process.version}. Get one from nodejs.org.`,
  );
  process.exit(1);
}

const stale =
  Math.min(changedAt("dist/bigboard.js"), changedAt("dist/web")) < Math.max(...SOURCES.map(changedAt));
/** npm leaves Vite's native part out, in silence, when it installs under a Node that is too old. */
const viteLoads = () => spawnSync(process.execPath, ["-e", "import('vite')"]).status === 0;

// `npm install -g git+…` runs this with no dev dependencies, and with its own flags in the environment.
if (
  !existsSync("node_modules/tsx") ||
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json") ||
  (stale && !viteLoads())
) {
  console.error("Installing bigboard's packages…");
  run("npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix . --no-audit --no-fund");
}
if (stale) {
  console.error("Building bigboard…");
  run("node --import tsx scripts/build.ts");
}
