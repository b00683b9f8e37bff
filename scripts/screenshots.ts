import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Page } from "playwright-core";
import { at } from "../machines/rules/basics.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "../src/protocol/languages.ts";
import { PALETTES } from "../src/protocol/palettes.ts";
import { CASTS } from "./screenshots/casts.ts";
import { PHONE_TOKEN, seatAPhone } from "./screenshots/director.ts";
import { dress, samplePictures } from "./screenshots/sample-look.ts";
import { openTheatre, type ServedStage } from "./screenshots/theatre.ts";
import { tour } from "./screenshots/tour.ts";
import { followViews, holdStill } from "./screenshots/viewer.ts";

/** Each page's address, and the HTML file that it is built from. */
const PAGES = {
  board: { where: "board", file: "board" },
  console: { where: "host", file: "host" },
  podium: { where: "join", file: "join" },
  strips: { where: "/board?overlay=scores,question", file: "board" },
  overlay: { where: "/board?overlay", file: "board" },
};
const SIZES = ["1920x1080", "1024x768", "360x640"];

interface Choices {
  readonly pages: (keyof typeof PAGES)[];
  readonly sizes: string[];
  readonly casts: (keyof typeof CASTS)[];
  readonly look?: keyof typeof PALETTES;
  readonly language: Language;
  readonly only?: string[];
}

async function openPage(
  on: ServedStage,
  where: string,
  size: string,
): Promise<{ page: Page; drawn(): Promise<void> }> {
  const [width = 0, height = 0] = size.split("x").map(Number);
  let drawn = async (): Promise<void> => {};
  const page = await on.open(where, {
    size: { width, height },
    before(opening) {
      drawn = followViews(opening, on.show);
      return opening.addInitScript(`localStorage.setItem("bigboard-phone-token", "${PHONE_TOKEN}")`);
    },
  });
  // Like an operator's first click, this lets the page make sound.
  await drawn().then(() => page.keyboard.press("a"));
  return { page, drawn };
}

async function shoot(folder: string, { pages, sizes, casts, look, language, only }: Choices): Promise<void> {
  const theatre = await openTheatre([...new Set(pages.map((name) => PAGES[name].file))]);
  let count = 0;
  try {
    for (const [castName, pageName, size] of casts.flatMap((cast) =>
      pages.flatMap((page) => sizes.map((each) => [cast, page, each] as const)),
    )) {
      const cast = CASTS[castName];
      const on = await theatre.stage({ questions: cast.questions, settings: { language } });
      await seatAPhone(on, at(cast.names, 0));
      if (look) await dress(on, look, await samplePictures(theatre.browser));
      const { page, drawn } = await openPage(on, PAGES[pageName].where, size);
      const place = join(folder, [pageName, size, castName, language, look ?? []].flat().join("-"));
      mkdirSync(place, { recursive: true });
      let number = 0;
      for (const state of tour(on, cast)) {
        const path = join(place, `${String(++number).padStart(2, "0")}-${state}.png`);
        if (only && !only.some((part) => state.includes(part))) continue;
        await drawn();
        await holdStill(page);
        await page.screenshot({ path, omitBackground: pageName === "overlay" || pageName === "strips" });
        count++;
      }
      await theatre.clear();
    }
  } finally {
    await theatre.close();
  }
  console.log(`Wrote ${count} pictures to ${folder}.`);
}

await new Command("npm run screenshots --")
  .description("Play a show in Chromium, and take a picture of every page in every state.")
  .argument("<folder>", "where to write the pictures")
  .addOption(
    new Option("--pages <page...>").choices(Object.keys(PAGES)).default(["board", "console", "podium"]),
  )
  .option("--sizes <size...>", "width and height in pixels", SIZES)
  .addOption(
    new Option("--casts <cast...>", "three seats with everyday text or the longest, or another number")
      .choices(Object.keys(CASTS))
      .default(Object.keys(CASTS)),
  )
  .addOption(
    new Option("--look <palette>", "dress the show in a title, pictures and this palette").choices(
      Object.keys(PALETTES),
    ),
  )
  .addOption(new Option("--language <code>").choices(LANGUAGES).default(DEFAULT_LANGUAGE))
  .option("--only <state...>", "only the states whose names hold one of these")
  .action(shoot)
  .parseAsync();
