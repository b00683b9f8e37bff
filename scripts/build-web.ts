import { readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "vite";
import { shippedFile } from "../src/system/package-root.ts";

/** Safari 16.4 is the first with lookbehind in a pattern, and Firefox 121 the first with `:has`. No build can supply those. */
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"];
const FONTS = ["lilita-one", "noto-sans-math"];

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
      target: OLDEST_BROWSERS,
      emptyOutDir: true,
      // The content security policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: "LICENSES.txt" },
      rolldownOptions: { input: files.map((name) => join(root, name)) },
    },
  });
  // Vite lists only the packages whose code it bundles.
  for (const font of FONTS)
    await copyFile(
      shippedFile("node_modules/@fontsource", font, "LICENSE"),
      join(outDir, `LICENSE-${font}.txt`),
    );
}
