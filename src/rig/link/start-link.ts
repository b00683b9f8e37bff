import type { RigParts } from "../host-windows.ts";
import type { Port } from "../ports/port.ts";
import type { Greeting } from "./handshake.ts";
import type { Link, LinkNews } from "./link.ts";
import { ownLink } from "./own-link.ts";
import { stockLink } from "./stock-link.ts";

// This file is imported only once a port is open, so that a game on screen never loads johnny-five.
export { handshake } from "./handshake.ts";

export function startLink(
  parts: RigParts,
  port: Port,
  greeting: Greeting,
  news: LinkNews,
  lostSpin: number | null,
): Link {
  return greeting.firmware === "bigboard"
    ? ownLink(parts, port, greeting, news, lostSpin)
    : stockLink(parts.clock, port, greeting.line, news);
}
