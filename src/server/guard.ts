import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { Words } from "../words/catalogues.ts";

const HOST_HEADER = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?$/;
/** Endings that routers give to local names, and that nobody can register on the internet. */
const LOCAL_ENDINGS = ["", ".lan", ".home", ".home.arpa", ".internal", ".localdomain"];

/** DNS rebinding needs a name that its owner can point here. None of these is one. */
function isOwnName(name: string): boolean {
  if (isIP(name) !== 0 || name === "localhost" || name.endsWith(".local")) return true;
  const own = hostname().toLowerCase();
  return name === own || LOCAL_ENDINGS.some((ending) => name === `${own.split(".")[0]}${ending}`);
}

/** Why a request is not for this show, or comes from another website. Scripts send no Origin, and pass. */
export function foreignness(words: Words, headers: IncomingHttpHeaders): string | null {
  const host = headers.host?.toLowerCase() ?? "";
  const [, bracketed, plain] = HOST_HEADER.exec(host) ?? [];
  if (!isOwnName(bracketed ?? plain ?? "")) return words.server.foreignHost;
  const isOwnPage = headers.origin === undefined || headers.origin.toLowerCase() === `http://${host}`;
  return isOwnPage ? null : words.server.foreignOrigin;
}

/** `host` must have passed `foreignness`. Safari before 15.4 does not count a WebSocket as 'self'. */
export function protectiveHeaders(host: string | null): Record<string, string> {
  const socket = host === null || host.startsWith("[") ? "" : ` ws://${host}`;
  const policy = [
    "default-src 'self'",
    `connect-src 'self'${socket}`,
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
  };
}
