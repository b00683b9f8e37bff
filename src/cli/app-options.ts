import { isIPv4 } from "node:net";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../protocol/languages.ts";
import { program as words } from "../words/en/program.ts";
import { numberFrom } from "./options.ts";
import { withStageOptions } from "./stage-options.ts";

const DEFAULT_PORT = 7878;

function address(text: string): string {
  if (!isIPv4(text)) throw new InvalidArgumentError(words.terminal.address);
  return text;
}

/**
 * A show keeps about 25 MB alive. On a machine with memory to spare, V8 would let five times that pile up, and set
 * aside 32 MB more for new objects. Loading the show's code is enough to grow that, so this comes first.
 */
function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=50");
  setFlagsFromString("--semi-space-growth-factor=1");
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
