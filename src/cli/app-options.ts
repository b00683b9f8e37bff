import { isIPv4 } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../protocol/languages.ts";
import { keepHeapSmall } from "../system/small-heap.ts";
import { program as words } from "../words/en/program.ts";
import { numberFrom } from "./options.ts";
import { withStageOptions } from "./stage-options.ts";

const DEFAULT_PORT = 7878;

function address(text: string): string {
  if (!isIPv4(text)) throw new InvalidArgumentError(words.terminal.address);
  return text;
}

/** The options of every command that puts on a show. */
export function withAppOptions(command: Command, defaultRules: string): Command {
  return withStageOptions(command)
    .hook("preAction", keepHeapSmall)
    .hook(
      "preAction",
      () => void command.setOptionValue("rulesAsked", command.getOptionValueSource("rules") === "cli"),
    )
    .option("--rules <name|file>", "a ruleset's name, or a TOML file", defaultRules)
    .option("--questions <file>", "a file of questions; may be repeated", (file, earlier: string[] = []) => [
      ...earlier,
      file,
    ])
    .option("--rig <auto|none|emulated|port>", "the buttons and the ring", "auto")
    .option("--rig-file <file>", "how the prop is wired (default: rig.toml in the data folder)")
    .option("--port <n>", "the port for the pages; 0 takes a free one", numberFrom(0, 65_535), DEFAULT_PORT)
    .option("--bind <address>", "serve on this address alone; 127.0.0.1 keeps phones out", address)
    .option("--data <dir>", "where games, champions and banks are kept")
    .addOption(
      new Option("--language <code>", "for this run (default: as set in the console)").choices(LANGUAGES),
    )
    .option("--no-open", "do not open the console in a browser")
    .option("--json", "print the addresses and the host key as one line of JSON")
    .option("--games <n>", "exit after this many games", numberFrom(1, 1_000_000))
    .option("--speed <x>", "divide every wait by this", numberFrom(0.01, 100_000, { whole: false }), 1);
}
