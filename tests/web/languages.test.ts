import { gzipSync } from "node:zlib";
import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../scripts/screenshots/casts.ts";
import { PHONE_TOKEN, seatAPhone } from "../../scripts/screenshots/director.ts";
import { tour } from "../../scripts/screenshots/tour.ts";
import { followViews } from "../../scripts/screenshots/viewer.ts";
import { LANGUAGES } from "../../src/protocol/languages.ts";
import { clipped, openTheatre, SIZES } from "../support/browser.ts";
import { goTo } from "../support/stage.ts";
import { TRANSLATED, textsOf, wordsIn } from "../words/texts.ts";
import { misplaced } from "./board/misplaced.ts";

const theatre = await openTheatre();
afterEach(theatre.clear);
afterAll(theatre.close);

/** In no language, so that it excuses no English word. */
const CAST = {
  ...CASTS.plain,
  names: ["Maya", "Theo", "Yusuf"],
  questions: Array.from({ length: 40 }, (_, n) => ({
    question: `Lorem ipsum ${n}?`,
    answer: "Dolor",
    wrong: ["Amet", "Elit"],
  })),
};

/** Runs in the page. What a reader or a screen reader meets, but for addresses, codes and score sheets. */
function readable() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("code, pre, kbd, style, [lang]:not(html)")) continue;
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt", "label"])
      texts.push(element.getAttribute(name));
    if (element.matches("input:not([type]), input[type=text]")) texts.push(element.value);
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts.filter(Boolean);
}

/** Runs in the page. */
function clippedHints() {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (field) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = font;
    return (
      pen.measureText(field.placeholder).width >
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight)
    );
  };
  return [...document.querySelectorAll("input:placeholder-shown")]
    .filter((field) => field.checkVisibility() && isCut(field))
    .map((field) => field.placeholder);
}

/** Gives a check for words that the language's folder lacks, and for text that is cut off. */
function inspector(language, { show }) {
  const given = [
    ...CAST.names,
    ...CAST.members,
    "Lorem ipsum dolor amet elit",
    show.hostView().join?.code ?? "",
  ];
  const known = new Set([...textsOf(language).map(({ text }) => text), ...given].flatMap(wordsIn));
  for (const word of wordsIn(
    new Date(show.port.clock.date()).toLocaleString(language, { dateStyle: "medium" }),
  ))
    known.add(word);
  const isForeign = (text) =>
    wordsIn(text.replace(/\S*(?:[/#]|\d\.\d+\.)\S*/g, "")).some(
      (word) => word.length > 2 && !known.has(word),
    );
  const faults = new Map();
  return {
    faults: () => [...faults].map(([fault, where]) => `${where}: ${fault}`),
    async inspect(page, where) {
      const isBoard = page.url().includes("/board");
      const [texts, ...cut] = await Promise.all([
        page.evaluate(readable),
        isBoard ? page.evaluate(misplaced) : clipped(page),
        page.evaluate(clippedHints),
      ]);
      const found = [
        ...texts.filter(isForeign).map((text) => `foreign: ${text}`),
        ...cut.flat().map((text) => `cut: ${text}`),
      ];
      if (texts.length < 2) found.push("blank");
      for (const fault of found) if (!faults.has(fault)) faults.set(fault, where);
    },
  };
}

/** With an empty bank in play, since the built-in one and its categories are English. */
async function stageIn(language) {
  const on = await theatre.stage({ questions: CAST.questions, settings: { language } });
  on.must({ type: "choose-questions", banks: [on.must({ type: "new-bank", name: "Lorem" })] });
  return on;
}

async function watch(on, where, size) {
  let drawn = async () => {};
  const page = await on.open(where, {
    size,
    reducedMotion: "reduce",
    before(opening) {
      drawn = followViews(opening, on.show);
      return opening.addInitScript(`localStorage.setItem("bigboard-phone-token", "${PHONE_TOKEN}")`);
    },
  });
  // With no graphics card, painting is most of the cost.
  await page.evaluate(() => Object.assign(document.body.style, { opacity: 0 }).opacity);
  return { page, drawn };
}

test.each(TRANSLATED)(
  "the tour, a lesson, heats and every tab in %s have no English and nothing clipped",
  async (language) => {
    const on = await stageIn(language);
    await seatAPhone(on, CAST.names[0]);
    const { inspect, faults } = inspector(language, on);
    const screens = await Promise.all([
      watch(on, "/board?mute", SIZES.tablet),
      watch(on, "host", SIZES.phone),
      watch(on, "join", SIZES.phone),
    ]);
    const look = (where) =>
      Promise.all(screens.map(({ page, drawn }) => drawn().then(() => inspect(page, where))));
    for (const state of tour(on, CAST)) if (!/^whammy-[2-9]/.test(state)) await look(state);

    on.must({ type: "settings", autoHost: false });
    on.must({
      type: "deal-class",
      className: "7B",
      list: [...CAST.names, ...CAST.members].join("\n"),
      teams: 2,
    });
    on.must({ type: "set-up", className: "7B", rules: "whole-class" });
    on.must("start-game");
    for (const step of ["reading", "picking", "revealed", "over"]) {
      goTo(on, step);
      await look(`a lesson, ${step}`);
    }
    on.must("close-game");
    on.must({ type: "set-roster", list: [...CAST.names, ...CAST.members].join("\n") });
    on.must("draw-heats");
    await look("heats");

    const { page } = screens[1];
    const { consolePage: words } = await import(`../../src/words/${language}/console-page.ts`);
    async function inBothSizes(where) {
      await page.locator("main :is(h2, button)").first().waitFor();
      await page.evaluate(() => {
        for (const folded of document.querySelectorAll("main details")) folded.open = true;
      });
      for (const size of [SIZES.phone, SIZES.laptop]) {
        await page.setViewportSize(size);
        await inspect(page, `${where} at ${size.width}`);
      }
    }
    await page.setViewportSize(SIZES.laptop);
    for (const [tab, name] of Object.entries(words.console.tabs)) {
      await page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
      await inBothSizes(tab);
      if (tab !== "classroom") continue;
      await page.getByRole("button", { name: words.classTab.report }).first().click();
      await page.getByText(words.report.everyQuestion).waitFor();
      await inBothSizes("report");
    }
    await page.goto(on.urls.rig);
    await page.getByText(words.prop.none).waitFor();
    await inspect(page, "rig");
    expect(faults()).toEqual([]);
  },
  600_000,
);

test.each(LANGUAGES)(
  "the board in %s loads no other language, and is under 150 KB gzipped",
  async (language) => {
    const on = await theatre.stage({ settings: { language } });
    const responses = [];
    const page = await on.open("board", {
      before: (opening) => opening.on("response", (one) => responses.push(one)),
    });
    await page.locator(".bb-square").first().waitFor();
    await page.evaluate(() => document.fonts.load('1em "Lilita One"'));
    const bodies = await Promise.all(responses.map((response) => response.body()));
    expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(150_000);
    for (const other of LANGUAGES) {
      const { boardPage } = await import(`../../src/words/${other}/board-page.ts`);
      expect(bodies.join().includes(boardPage.board.lostDetail), other).toBe(other === language);
    }
  },
);

test("the first console's browser sets the language, and its menu changes every open page", async () => {
  const on = await theatre.stage();
  const board = await on.open("board", { locale: "fr-FR" });
  await board.locator("html[lang=en] .bb-square").first().waitFor();
  const host = await on.open("host", { locale: "de-AT" });
  await board.locator("html[lang=de]").getByText("Scannen und mitspielen").waitFor();
  const second = await on.open("host", { locale: "en-GB" });
  await second.getByRole("button", { name: "Spiel starten" }).waitFor();
  expect([await second.title(), on.show.publicView().settings.language]).toEqual(["bigboard-Konsole", "de"]);

  await host.getByRole("link", { name: "Optionen" }).click();
  await host.getByLabel("Sprache").selectOption({ label: "English" });
  await board.locator("html[lang=en]").getByText("Scan to play").waitFor();
  await second.getByRole("button", { name: "Start game" }).waitFor();
});

test("a short bank says in German that the top-up is English", async () => {
  const on = await stageIn("de");
  const host = await on.open("host");
  await host.getByText("Die mitgelieferten Fragen sind auf Englisch.").waitFor();
  expect(await host.getByRole("button", { name: "Auffüllen und starten" }).count()).toBe(1);
});
