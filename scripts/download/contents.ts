import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { shippedFile } from "../../src/system/package-root.ts";
import { licenceNotices } from "../licences.ts";
import type { ShippedNode } from "./node.ts";
import type { Target } from "./target.ts";

export interface Entry {
  /** Inside the download's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly executable: boolean;
}

const LAUNCHERS = { windows: "bigboard.cmd", macos: "bigboard.command", linux: "bigboard" };
const PREBUILDS = { windows: "win32", macos: "darwin", linux: "linux" };
/** No running program reads these, and Windows unpacks a zip slowly, file by file. */
const FOR_DEVELOPERS = /\.([cm]?ts|map)$/;

function filesIn(path: string): string[] {
  if (!statSync(shippedFile(path)).isDirectory()) return [path];
  // A nested package has its own line in the lock file.
  const names = readdirSync(shippedFile(path)).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

/** The packages that stay outside the bundle. */
function installedPackages(): string[] {
  const { packages } = JSON.parse(readFileSync(shippedFile("package-lock.json"), "utf8")) as {
    packages: Record<string, { dev?: boolean }>;
  };
  return Object.keys(packages).filter((path) => path !== "" && !packages[path]?.dev);
}

function isWanted(path: string, { system, processor }: Target): boolean {
  const [, prebuild] = /\/prebuilds\/([^/]+)\//.exec(path) ?? [];
  if (prebuild) return prebuild.startsWith(PREBUILDS[system]) && prebuild.includes(processor);
  return !FOR_DEVELOPERS.test(path);
}

function entry(path: string, content: Buffer | string): Entry {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  // Told by content, because a checkout on Windows has no modes.
  return { path, bytes, executable: bytes.toString("latin1", 0, 2) === "#!" };
}

function launcher({ system }: Target): Entry {
  const name = system === "windows" ? "launcher.cmd" : "launcher.sh";
  const text = readFileSync(join(import.meta.dirname, name), "utf8");
  // cmd.exe loses its place among labels unless lines end in CR LF.
  return entry(LAUNCHERS[system], system === "windows" ? text.replaceAll("\n", "\r\n") : text);
}

export async function contentsFor(target: Target, node: ShippedNode): Promise<Entry[]> {
  const { files } = JSON.parse(readFileSync(shippedFile("package.json"), "utf8")) as { files: string[] };
  const packages = installedPackages();
  const own = ["package.json", "README.md", "LICENSE", ...files].flatMap(filesIn);
  const read = (path: string): Buffer => readFileSync(shippedFile(path));
  const notices = own.filter((path) => basename(path).startsWith("LICENSE-"));
  return [
    launcher(target),
    entry("licences/LICENSE-bigboard.txt", read("LICENSE")),
    entry("licences/LICENSE-node.txt", node.licence),
    entry("licences/LICENSE-program.txt", read("dist/LICENSES.txt")),
    entry("licences/LICENSE-pages.txt", read("dist/web/LICENSES.txt")),
    entry("licences/LICENSE-packages.txt", await licenceNotices(packages)),
    ...notices.map((path) => entry(`licences/${basename(path)}`, read(path))),
    {
      path: target.system === "windows" ? "program/node.exe" : "program/node",
      bytes: readFileSync(node.path),
      executable: true,
    },
    entry("program/launch.js", readFileSync(join(import.meta.dirname, "launch.js"))),
    ...[...own, ...packages.flatMap(filesIn)]
      .filter((path) => isWanted(path, target))
      .map((path) => entry(`program/${path}`, read(path))),
  ];
}
