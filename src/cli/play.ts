import type { Command } from "commander";
import { MAX_SEATS } from "../../machines/rules/basics.ts";
import type { AppOptions } from "../app/start-app.ts";
import { withAppOptions } from "./app-options.ts";
import { numberFrom } from "./options.ts";

export interface PlayOptions extends AppOptions {
  readonly demo?: boolean;
  readonly autoHost?: boolean;
}

export async function play(options: PlayOptions): Promise<void> {
  const { startApp } = await import("../app/start-app.ts");
  const { afterGames, playDemo } = await import("../features/demo/demo.ts");
  const { demo, games, seats } = options;
  await startApp(options, {
    settings: options.autoHost ? { autoHost: true, multipleChoice: true } : demo ? { autoHost: true } : {},
    ownFolder: demo ? "demo" : undefined,
    perform: ({ port }) => (demo ? playDemo(port, games, seats) : afterGames(port, games)),
  });
}

export function withPlayOptions(command: Command): Command {
  return withAppOptions(command, "tv")
    .option("--auto-host", "run games with nobody at the console")
    .option("--speak", "read the game aloud, through espeak-ng")
    .option("--demo", "let computer players play")
    .option("--seats <n>", "how many seats the demo has (default: 3)", numberFrom(1, MAX_SEATS));
}

export function addPlayCommand(program: Command): void {
  withPlayOptions(program.command("play").description("run a show")).action(play);
}
