import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { buildProgram } from "../scripts/build-program.ts";
import { shippedFile } from "../src/system/package-root.ts";

/** Gives `work` a folder with the program as it ships, and removes the folder afterwards. */
export async function withBuiltProgram<Result>(
  work: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  // Inside the checkout, where the built program finds its packages and its shipped files.
  mkdirSync(shippedFile("reports"), { recursive: true });
  const folder = mkdtempSync(shippedFile("reports", "built-"));
  try {
    await buildProgram(folder);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
