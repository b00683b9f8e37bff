import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { parseJson } from "../engine/store/documents.ts";
import type { Refused } from "../protocol/command.ts";
import type { Language } from "../protocol/languages.ts";
import { HOST_MEDIA_PATH, PUBLIC_MEDIA_PATH } from "../protocol/media-paths.ts";
import { SHOW_FILE_PATH } from "../protocol/show-file.ts";
import { MAX_MESSAGE_BYTES } from "../protocol/wire.ts";
import { answer, readBody, refuse } from "./answers.ts";
import { obey, refusal, type ServerContext } from "./context.ts";
import { foreignness, protectiveHeaders } from "./guard.ts";
import { Allowance } from "./limits.ts";
import { postMedia, sendMedia, uploadKindAt } from "./media-routes.ts";
import { serveShowFile, takesShowFile } from "./show-file-routes.ts";

const STATUS: Readonly<Record<Refused, number>> = { invalid: 400, forbidden: 403, stale: 409, refused: 422 };

/** Requests sent without waiting for an answer are all handled in one go. No browser sends them. */
const PIPELINED_COST = 200;

async function postCommand(
  context: ServerContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const body = await readBody(request, MAX_MESSAGE_BYTES);
  if (body === null)
    return refuse(response, 413, "invalid", context.words.connection.tooLarge(MAX_MESSAGE_BYTES / 1024));
  const command = parseJson(new TextDecoder().decode(body));
  if (command === undefined) return refuse(response, 400, "invalid", context.words.server.notJson);
  const reply = await obey(context, { role: "host" }, command);
  if (!reply) return answer(response, 500, refusal(context, "fault"));
  answer(response, reply.ok ? 200 : STATUS[reply.reason], reply);
}

const PAGE_PATH = /^\/(\w+)(?:\.html|\/)?(?:\?|$)/;

/** A page reads from its `lang` which words to load. */
async function sendPage(response: ServerResponse, file: string, language: Language): Promise<void> {
  const html = await readFile(file, "utf8").catch(() => null);
  if (html === null) return void response.destroy();
  response.writeHead(200, { "Content-Type": "text/html;charset=utf-8", "Cache-Control": "no-cache" });
  response.end(html.replace('lang="en"', `lang="${language}"`));
}

/** In `dev` mode sirv looks at the disk each time, so a rebuild under a running show cannot break it. */
function pageServer({ words, show }: ServerContext, webRoot: string): RequestListener {
  const serve = sirv(webRoot, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name holds a hash of its content.
      if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    },
  });
  return (request, response) => {
    const [, name] = PAGE_PATH.exec(request.url ?? "") ?? [];
    const page = name && join(webRoot, `${name}.html`);
    if (page && existsSync(page)) return void sendPage(response, page, show.publicView().settings.language);
    // No page needs ranges, and sirv throws on one that runs backwards.
    request.headers.range = undefined;
    // sirv neither hears a failed read, which would end the process, nor closes a file that a page gave up on.
    response.on("pipe", (file) => {
      file.on("error", () => response.destroy());
      response.on("close", () => file.destroy());
    });
    serve(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain; charset=utf-8" });
      response.end(`${existsSync(webRoot) ? words.server.notFound : words.server.notBuilt}\n`);
    });
  };
}

export function httpListener(context: ServerContext, webRoot: string): RequestListener {
  const { show, key, visitors, words } = context;
  const servePage = pageServer(context, webRoot);
  const hostAllowance = new Allowance(context.limits.hostMessages, context.clock);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = "" } = request;
    const foreign = foreignness(words, headers);
    for (const [name, value] of Object.entries(protectiveHeaders(foreign ? null : (headers.host ?? null))))
      response.setHeader(name, value);
    if (foreign) return refuse(response, 403, "forbidden", foreign);

    const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    const isHost = bearer !== undefined && key.fits(bearer);
    const cost = response.socket ? 1 : PIPELINED_COST;
    if (!(isHost ? hostAllowance : visitors.at(request.socket.remoteAddress).messages).take(cost)) {
      response.setHeader("Retry-After", 1).setHeader("Connection", "close");
      return refuse(response, 429, "refused", words.server.tooFast);
    }

    const [path = ""] = url.split("?");
    const uploadKind = uploadKindAt(path);
    const allowed = path === "/api/command" || uploadKind || takesShowFile(path) ? "POST" : "GET";
    if ((method === "HEAD" ? "GET" : method) !== allowed)
      return refuse(response.setHeader("Allow", allowed), 405, "invalid", words.server.wrongMethod(allowed));
    const isShowFile = path === SHOW_FILE_PATH || takesShowFile(path);
    if (
      !isHost &&
      (path === "/api/command" || path === "/api/host" || path.startsWith(HOST_MEDIA_PATH) || isShowFile)
    )
      return refuse(
        response.setHeader("WWW-Authenticate", "Bearer"),
        401,
        "forbidden",
        words.server.needsBearer,
      );

    if (path === "/api/command") return postCommand(context, request, response);
    if (path === "/api/state") return answer(response, 200, show.publicView());
    if (path === "/api/flat") return answer(response, 200, show.flatView());
    if (path === "/api/host") return answer(response, 200, show.hostView());
    if (isShowFile) return serveShowFile(context, request, response);
    if (uploadKind) return postMedia(context, uploadKind, request, response);
    if (path.startsWith(HOST_MEDIA_PATH))
      return sendMedia(
        context,
        await show.media.stored(path.slice(HOST_MEDIA_PATH.length)),
        request,
        response,
      );
    if (path.startsWith(PUBLIC_MEDIA_PATH))
      return sendMedia(context, await show.media.shown(path), request, response);
    if (path === "/") response.writeHead(302, { Location: `/join${url.slice(1)}` }).end();
    else if (path === "/favicon.ico") response.writeHead(204).end();
    else servePage(request, response);
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      context.fault(error);
      if (response.headersSent) response.destroy();
      else answer(response, 500, refusal(context, "fault"));
    });
  };
}
