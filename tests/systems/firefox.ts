import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { launch, until } from "../support/download.ts";
import { scratchFolder } from "../support/scratch.ts";

/** With no names looked up, Firefox calls nobody. */
const PREFERENCES = 'user_pref("network.dns.disabled", true);\n';

/** Runs in the page. The middle of the first visible, usable element that has this text. */
function middleOf(selector, text) {
  const found = [...document.querySelectorAll(selector)].find(
    (one) =>
      one.checkVisibility() &&
      one.textContent.includes(text) &&
      !one.matches(':disabled, [aria-disabled="true"]'),
  );
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

async function connect(url, faults) {
  const socket = new WebSocket(`${url}/session`);
  await once(socket, "open");
  const awaited = [];
  socket.on("message", (text) => {
    const { id, params, ...reply } = JSON.parse(text);
    if (params?.level === "error") faults.push(params.text);
    awaited[id]?.(reply);
  });
  return async (method, params = {}) => {
    const reply = await new Promise((answer) =>
      socket.send(JSON.stringify({ id: awaited.push(answer) - 1, method, params })),
    );
    if (reply.error || reply.result.exceptionDetails)
      throw new Error(`${method}: ${reply.message ?? reply.result.exceptionDetails.text}`);
    return reply.result;
  };
}

async function openPage(send, url, viewport) {
  const { context } = await send("browsingContext.create", { type: "window" });
  await send("browsingContext.setViewport", { context, viewport });
  await send("browsingContext.navigate", { context, url, wait: "complete" });
  const perform = (source) =>
    send("input.performActions", { context, actions: [{ id: source.type, ...source }] });

  async function evaluate(inPage, ...args) {
    const expression = `JSON.stringify((${inPage})(...${JSON.stringify(args)}) ?? null)`;
    const { result } = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: false,
    });
    return JSON.parse(result.value);
  }
  async function find(selector, text = "") {
    return until(() => evaluate(middleOf, selector, text)).catch(async () => {
      throw new Error(`No ${selector} "${text}" in:\n${await evaluate(() => document.body.textContent)}`);
    });
  }
  return {
    evaluate,
    find,
    async click(selector, text) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await perform({
        type: "pointer",
        actions: [{ type: "pointerMove", ...(await find(selector, text)) }, down, up],
      });
    },
    type: (text) =>
      perform({
        type: "key",
        actions: [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      }),
    async screenshot(path) {
      writeFileSync(path, (await send("browsingContext.captureScreenshot", { context })).data, "base64");
    },
  };
}

/** Debian's own Firefox, over WebDriver BiDi. Playwright needs a newer one, or its own build. */
export async function launchFirefox() {
  const profile = scratchFolder({ "user.js": PREFERENCES });
  const firefox = launch(
    ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"],
    {
      env: { ...process.env, HOME: join(profile, "home") },
    },
  );
  const faults = [];
  const send = await connect(
    await until(() => /listening on (ws:\S+)\s/.exec(firefox.output())?.[1]),
    faults,
  );
  onTestFinished(() => Promise.all([send("browser.close"), firefox.ended]));
  const { capabilities } = await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  return {
    version: capabilities.browserVersion,
    /** What the pages threw, or logged as an error. */
    faults,
    open: (url, viewport) => openPage(send, url, viewport),
  };
}
