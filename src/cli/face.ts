import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Command, Option } from "commander";
import { PAPERS, type Paper, RING_MM, SQUARE_MM } from "../protocol/printed-face.ts";
import { causeOf, UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";
import { numberFrom } from "./options.ts";

interface FaceOptions {
  readonly rules: string;
  readonly out: string;
  readonly paper: Paper;
  readonly square?: number;
  readonly ring?: number;
  readonly rigFile?: string;
  readonly data?: string;
}

async function writeFace({ out, paper, square, ring, rigFile, ...options }: FaceOptions): Promise<void> {
  const { defaultDataFolder } = await import("../engine/store/data-folder.ts");
  const { savedPathOr } = await import("../features/board-editor/saved.ts");
  const { printedFace } = await import("../features/printed-face/printed-face.ts");
  const { loadRuleset } = await import("../formats/rulesets/load.ts");
  const { readRigFile, rigFilePath } = await import("../rig/rig-file.ts");
  const data = options.data ?? defaultDataFolder();
  const rules = loadRuleset(savedPathOr(data, options.rules));
  const wiring = readRigFile(words, rigFile ?? rigFilePath(data), { optional: rigFile === undefined });
  const pages = printedFace(words, rules, wiring.ring, { paper, squareMm: square, ringMm: ring });
  for (const [index, page] of pages.entries()) {
    const path = join(out, `${basename(rules.name, ".toml")}-${paper}-${index + 1}.svg`);
    try {
      mkdirSync(out, { recursive: true });
      writeFileSync(path, page);
    } catch (error) {
      throw new UserError(words.printedFace.notWritten(path, causeOf(error)));
    }
    console.log(path);
  }
}

export function addFaceCommand(program: Command): void {
  const size = ({ least, most }: typeof RING_MM) => numberFrom(least, most, { whole: false });
  program
    .command("face")
    .description("write a ruleset's board as SVG pages at true size, to print for a prop")
    .option("--rules <name|file>", "a ruleset's name, or a TOML file", "prop")
    .option("--out <dir>", "the folder for the pages", ".")
    .addOption(new Option("--paper <size>", "the paper").choices(PAPERS).default("a4"))
    .option("--square <mm>", "the side of a square (default: as in the enclosure)", size(SQUARE_MM))
    .addOption(
      new Option("--ring <mm>", "for a round ring: how far it is across, from LED to LED")
        .argParser(size(RING_MM))
        .conflicts("square"),
    )
    .option("--rig-file <file>", "which LEDs each square has (default: rig.toml in the data folder)")
    .option("--data <dir>", "the data folder")
    .action(writeFace);
}
