import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

/** Runs the set-up in a clone that is installed but not built. npm and the build are "sh" scripts that only speak. */
function setUp({ node, vite = "" }) {
  const folder = scratchFolder();
  const files = {
    "package.json": "{}",
    "node_modules/tsx/index.js": "",
    "node_modules/vite/index.js": vite,
    "node_modules/.package-lock.json": "",
    "bin/npm": "#!/bin/sh\necho ran npm $1",
    "bin/node": "#!/bin/sh\necho ran the build",
    "version.mjs": `Object.defineProperty(process.versions, "node", { value: "${node}" });`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", "./version.mjs", resolve("scripts/set-up.mjs")],
    {
      cwd: folder,
      env: { PATH: join(folder, "bin") },
      encoding: "utf8",
    },
  );
  return { status, stderr, ran: stderr.match(/^ran .*/gm) ?? [] };
}

test.each(["20.18.3", "21.7.3", "22.9.0"])(
  "npm start on Node %s is refused before anything is done",
  (node) => {
    expect(setUp({ node })).toEqual({ status: 1, stderr: expect.stringMatching(/20\.19.*22\.12/), ran: [] });
  },
);

test.each(["20.19.0", "22.12.0", "24.0.0"])("npm start on Node %s builds", (node) => {
  expect(setUp({ node })).toMatchObject({ status: 0, ran: ["ran the build"] });
});

test("packages that Node 22.9 left incomplete are installed again after an upgrade", () => {
  const { ran } = setUp({ node: "22.12.0", vite: 'throw new Error("Cannot find native binding");' });
  expect(ran).toEqual(["ran npm ci", "ran the build"]);
});
