import { type Command, InvalidArgumentError } from "commander";
import { MAX_SEATS } from "../../machines/rules/basics.ts";
import type { AppOptions } from "../app/start-app.ts";
import { withAppOptions } from "./app-options.ts";
import { numberFrom } from "./options.ts";

const USUAL_TLS_PORT = 6697;

interface Server {
  readonly host: string;
  readonly port: number;
}

interface ChatOptions extends AppOptions {
  readonly server: Server;
  readonly channel: string;
  readonly nick: string;
  readonly tls?: boolean;
}

function server(text: string): Server {
  const [, bracketed, plain, port] = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d+)$/i.exec(text) ?? [];
  const host = bracketed ?? plain;
  if (!host || !port) throw new InvalidArgumentError("Give it as HOST:PORT.");
  return { host, port: numberFrom(1, 65_535)(port) };
}

function channel(text: string): string {
  if (!/^[^\s,:\p{Cc}]{1,50}$/u.test(text))
    throw new InvalidArgumentError("Give one name, with no space or comma.");
  return (/^[#&]/.test(text) ? text : `#${text}`).toLowerCase();
}

function nick(text: string): string {
  if (!/^[\w[\]{}|^`-]{1,30}$/.test(text)) throw new InvalidArgumentError("Use letters, digits, - and _.");
  return text;
}

async function chat(options: ChatOptions): Promise<void> {
  const { startApp } = await import("../app/start-app.ts");
  const { chatBot } = await import("../features/chat/bot.ts");
  const { ircChannel } = await import("../features/chat/irc.ts");
  const { afterGames } = await import("../features/demo/demo.ts");
  const tls = options.tls ?? options.server.port === USUAL_TLS_PORT;
  const password = process.env.BIGBOARD_CHAT_PASSWORD?.trim() || undefined;
  let leave = (): void => {};
  try {
    await startApp(options, {
      settings: { autoHost: true, multipleChoice: false },
      ownFolder: "chat",
      perform({ port, hold }) {
        const { words, clock } = port;
        if (password && !tls) console.error(words.irc.unencrypted);
        const room = ircChannel({
          ...options,
          ...options.server,
          tls,
          password,
          words,
          clock,
          report: console.error,
        });
        leave = () => room.close();
        chatBot(port, { channel: room, hold, seats: options.seats });
        return Promise.race([room.connect(), afterGames(port, options.games)]);
      },
    });
  } finally {
    leave();
  }
}

export function addChatCommand(program: Command): void {
  const command = program
    .command("chat")
    .description("host games in an IRC channel; a password comes from BIGBOARD_CHAT_PASSWORD")
    .requiredOption("--server <host:port>", "the IRC server", server)
    .requiredOption("--channel <name>", "the channel, with or without its #", channel)
    .option("--nick <name>", "the bot's name", nick, "bigboard")
    .option("--seats <n>", "how many seats a game has (default: 3)", numberFrom(1, MAX_SEATS))
    .option("--tls", `encrypt the connection (default: on port ${USUAL_TLS_PORT})`)
    .option("--no-tls", "do not encrypt it");
  withAppOptions(command, "chat").action(chat);
}
