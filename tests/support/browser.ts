import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startServer } from "../../src/server/server.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { stage } from "./stage.ts";

export const SIZES = {
  projector: { width: 1920, height: 1080 },
  laptop: { width: 1366, height: 768 },
  tablet: { width: 1024, height: 768 },
  phone: { width: 360, height: 640 },
};

/** Only ends a wait that will never come true. */
const WAIT_MS = 60_000;
/** The headless shell is the same Chromium without its windows, and opens a page for half the work. */
const CHROMIUM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];

function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  if (!found) throw new Error("No chromium on PATH. Install it: sudo apt-get install chromium");
  return found;
}

function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--no-pings"],
  });
}

/** `npm test` builds the pages once and says so in BIGBOARD_WEB_BUILT. A test run by itself builds its own. */
async function builtPages(pages) {
  if (process.env.BIGBOARD_WEB_BUILT) return { webRoot: shippedFile("dist", "web"), remove() {} };
  const webRoot = mkdtempSync(join(tmpdir(), "bigboard-web-"));
  const { buildWeb } = await import("../../scripts/build-web.ts");
  await buildWeb(webRoot, pages);
  return { webRoot, remove: () => rmSync(webRoot, { recursive: true, force: true }) };
}

async function watchedPage(browser, faults, { size = SIZES.laptop, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: size, ...options });
  context.setDefaultTimeout(WAIT_MS);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) faults.push(line.text());
  });
  // Under tsx, a function sent to the page calls the `__name` that esbuild put in it.
  await context.addInitScript("window.__name = (named) => named");
  const page = await context.newPage();
  await before?.(page);
  return page;
}

/**
 * One Chromium for a test file, with the named pages built: all of them, if none is named.
 *
 *     const theatre = await openTheatre(["host"]);
 *     afterEach(theatre.clear);
 *     afterAll(theatre.close);
 *     const on = await theatre.stage({ rules: "classroom" });
 *     const page = await on.open("host", { size: SIZES.phone });
 */
export async function openTheatre(pages) {
  const [browser, { webRoot, remove }] = await Promise.all([launchChromium(), builtPages(pages)]);
  const faults = [];
  const closers = [];

  /** Closes every page and show, and throws if a page threw or broke the content security policy. */
  async function clear() {
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const close of closers.splice(0)) await close();
    if (faults.length > 0) throw new Error(`A page failed:\n${faults.splice(0).join("\n")}`);
  }

  /** A page with storage of its own. Options: `size`, `before(page)`, and those of Playwright's `newContext`. */
  async function open(url, options) {
    const page = await watchedPage(browser, faults, options);
    await page.goto(url);
    return page;
  }

  return {
    browser,
    webRoot,
    open,
    clear,
    /** `stage(options)` behind the real server. Its `open` takes a name in `urls`, or an address. */
    async stage(options) {
      const on = await stage(options);
      const server = await startServer({
        words: on.words,
        show: on.show,
        port: 0,
        bind: "127.0.0.1",
        webRoot,
      });
      closers.push(async () => {
        await server.close();
        await on.show.close();
      });
      const { urls, key } = server;
      const address = (where) => urls[where] ?? new URL(where, urls.board).href;
      return { ...on, server, urls, key, open: (where, pageOptions) => open(address(where), pageOptions) };
    },
    async close() {
      await clear().finally(() => browser.close().finally(remove));
    },
  };
}

/** What axe finds serious or critical, a line for each element. Expect it to equal []. */
export async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Text and controls that stick out of the page sideways, or out of a box that hides them. Expect it to equal []. */
export function clipped(page) {
  return page.evaluate(() => {
    const SLACK_PX = 1.5;
    const isCut = (box, holder) => {
      for (let parent = holder; parent !== document.documentElement; parent = parent.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(parent);
        if (/auto|scroll/.test(overflowX)) return false;
        const frame = parent.getBoundingClientRect();
        const outSideways = box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
        const outBelow = box.bottom > frame.bottom + SLACK_PX;
        if (outSideways && (overflowX !== "visible" || parent.matches("button"))) return true;
        if (outBelow && overflowY !== "visible") return true;
      }
      return box.left < -SLACK_PX || box.right > document.documentElement.clientWidth + SLACK_PX;
    };
    const found = [];
    const range = document.createRange();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const holder = node.parentElement;
      const counts =
        node instanceof Text ? node.data.trim() : node.matches("button, input, select, textarea");
      if (!counts || !holder.checkVisibility() || holder.closest(".unseen, select, textarea")) continue;
      range.selectNode(node);
      const box = (node instanceof Text ? range : node).getBoundingClientRect();
      if (box.width > 0 && isCut(box, holder)) found.push((node.outerHTML ?? node.data).slice(0, 80));
    }
    return found;
  });
}
