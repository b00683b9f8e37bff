import { readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "vite";
import { shippedFile } from "../src/system/package-root.ts";

/** Builds each `src/web/NAME.html` that is named, or all of them. */
export async function buildWeb(outDir: string, pages?: readonly string[]): Promise<void> {
  const root = shippedFile("src", "web");
  const files =
    pages?.map((page) => `${page}.html`) ?? readdirSync(root).filter((name) => name.endsWith(".html"));
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      // The content security policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: "LICENSES.txt" },
      rolldownOptions: { input: files.map((name) => join(root, name)) },
    },
  });
  // Vite lists only the packages whose code it bundles.
  await copyFile(
    shippedFile("node_modules/@fontsource/lilita-one/LICENSE"),
    join(outDir, "LICENSE-lilita-one.txt"),
  );
}
