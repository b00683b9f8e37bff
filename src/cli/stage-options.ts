import { type Command, InvalidArgumentError } from "commander";
import type { z } from "zod";
import { MAX_PORT, oscOutSchema, sacnSchema } from "../protocol/stage.ts";
import { program as words } from "../words/en/program.ts";
import { numberFrom } from "./options.ts";

/** An option's parser for HOST:PORT, which may be repeated. */
function destinations<Output>(schema: z.ZodType<Output>, remedy: string) {
  return (text: string, earlier: Output[] = []): Output[] => {
    const [, host = text, port] = /^(.*):(\d+)$/.exec(text) ?? [];
    const output = schema.safeParse({ host: host === "multicast" ? null : host, port: port && Number(port) });
    if (!output.success) throw new InvalidArgumentError(remedy);
    return [...earlier, output.data];
  };
}

export function withStageOptions(command: Command): Command {
  return command
    .option(
      "--osc-out <host:port>",
      "send every cue as OSC; may be repeated",
      destinations(oscOutSchema, words.stage.oscOutFlag),
    )
    .option("--osc-in <port>", "take commands of play as OSC", numberFrom(1, MAX_PORT))
    .option(
      "--sacn <host[:port]|multicast>",
      "send the ring and the seats' colours as sACN, in universe 1; may be repeated",
      destinations(sacnSchema, words.stage.sacnFlag),
    );
}
