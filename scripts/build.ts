import { rm } from "node:fs/promises";
import { buildProgram } from "./build-program.ts";
import { buildWeb } from "./build-web.ts";

await rm("dist", { recursive: true, force: true });
await Promise.all([buildProgram("dist"), buildWeb("dist/web")]);
