import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly licenses?: readonly { readonly type: string }[];
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license, licenses } = JSON.parse(
    await readFile(join(folder, "package.json"), "utf8"),
  ) as Manifest;
  const files = (await readdir(folder)).filter((file) => /^(licen[sc]e|copying)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return [`== ${name} ${version} (${license ?? licenses?.[0]?.type ?? "see below"}) ==`, ...texts].join(
    "\n\n",
  );
}

/** The licence of every package that has a file among `inputs`. */
export async function licenceNotices(inputs: readonly string[]): Promise<string> {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = await Promise.all([...new Set(folders)].sort().map(noticeOf));
  return `This folder bundles these packages.\n\n${notices.join("\n\n")}\n`;
}
