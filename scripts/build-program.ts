import { chmod, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { WORKERS } from "../src/system/start-worker.ts";
import { licenceNotices } from "./licences.ts";

/** The bundled CommonJS libraries call `require`, which an ES module lacks. */
const REQUIRE = `import { createRequire as createRequireForBundle } from "node:module";
const require = createRequireForBundle(import.meta.url);`;

/**
 * johnny-five tells its components apart by their names, and keeping every name would slow each closure of ours.
 * node-pixel makes buffers from arrays with `new Buffer`, which Node warns of once it is outside node_modules.
 */
const rigLibraries: Plugin = {
  name: "rig-libraries",
  setup(bundle) {
    bundle.onLoad(
      { filter: /node_modules[\\/](johnny-five|node-pixel|firmata)[\\/].*\.js$/ },
      async ({ path }) => {
        const source = (await readFile(path, "utf8")).replaceAll("new Buffer(data)", "Buffer.from(data)");
        const { code } = await transform(source, { keepNames: true });
        return { contents: code };
      },
    );
  },
};

/**
 * node-pixel cannot be installed on Node 20 without overrides, and overrides do not reach a user. So it is
 * bundled, with every other dev dependency that the program uses. Only the true dependencies stay outside.
 */
export async function buildProgram(outdir: string): Promise<void> {
  const { dependencies } = JSON.parse(await readFile("package.json", "utf8")) as { dependencies: object };
  const common = {
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "node20",
    external: [...Object.keys(dependencies), "browser-serialport"],
    logLevel: "warning",
  } satisfies BuildOptions;
  const { metafile } = await build({
    ...common,
    entryPoints: {
      bigboard: "src/cli/main.ts",
      ...WORKERS,
      index: "src/exports/index.ts",
      rig: "src/exports/rig.ts",
    },
    platform: "node",
    plugins: [rigLibraries],
    banner: { js: REQUIRE },
    metafile: true,
  });
  await build({
    ...common,
    entryPoints: ["src/exports/chart.ts", "src/exports/rules.ts"],
    platform: "neutral",
  });
  await writeFile(join(outdir, "LICENSES.txt"), await licenceNotices(Object.keys(metafile.inputs)));
  await chmod(join(outdir, "bigboard.js"), 0o755);
}
