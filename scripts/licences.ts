import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** Older packages give an object where newer ones give text. */
type Field = string | { readonly type?: string; readonly name?: string; readonly url?: string } | undefined;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: Field;
  readonly licenses?: readonly Field[];
  readonly author?: Field;
  readonly repository?: Field;
}

function textOf(field: Field, key: "type" | "name" | "url"): string | undefined {
  return typeof field === "string" ? field : field?.[key];
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license, licenses, author, repository } = JSON.parse(
    await readFile(join(folder, "package.json"), "utf8"),
  ) as Manifest;
  const files = (await readdir(folder)).filter((file) => /^(licen[sc]e|copying)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  const credit = [textOf(author, "name"), textOf(repository, "url")].filter(Boolean).join(", ");
  return [
    `== ${name} ${version} (${textOf(license ?? licenses?.[0], "type") ?? "see below"}) ==`,
    ...(texts.length > 0 ? texts : [`Its package has no licence file. It comes from ${credit}.`]),
  ].join("\n\n");
}

/** The licence of every package that has a file among `inputs`. */
export async function licenceNotices(inputs: readonly string[]): Promise<string> {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = await Promise.all([...new Set(folders)].sort().map(noticeOf));
  return `This folder bundles these packages.\n\n${notices.join("\n\n")}\n`;
}
