import type { Command } from "commander";
import { program as words } from "../words/en/program.ts";

const DATA = ["--data <dir>", "the data folder (default: that of `bigboard play`)"] as const;

export function addShowCommand(program: Command): void {
  const show = program.command("show").description("move a prepared show to another computer, in one file");
  show
    .command("export")
    .description("write the look, media, rulesets, banks, roster, set-up and settings to one file")
    .argument("<file>", "such as gala.bigboard")
    .option(...DATA)
    .action(async (file: string, options: { data?: string }) => {
      const { exportToFile } = await import("./show-file.ts");
      await exportToFile(words, file, options);
    });
  show
    .command("import")
    .description("list what a show file changes, and take it in; it asks before it replaces anything")
    .argument("<file>", "a file from `show export` or the console")
    .option(...DATA)
    .option("--replace", "replace what differs, without asking")
    .option("--dry-run", "list the changes, and make none")
    .action(async (file: string, options: { data?: string; replace?: boolean; dryRun?: boolean }) => {
      const { importFromFile } = await import("./show-file.ts");
      await importFromFile(words, file, options);
    });
}
