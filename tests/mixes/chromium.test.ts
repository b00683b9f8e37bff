import { afterAll, afterEach, expect, test } from "vitest";
import { openTheatre } from "../support/browser.ts";
import { ChromiumHall } from "./chromium-hall.ts";
import { playEvening } from "./evening.ts";
import { titleOf } from "./table.ts";

const theatre = await openTheatre(["board", "host", "join"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const HUNG_MS = 600_000;
const common = {
  language: "en",
  champions: "on",
  class: "none",
  game: "quick",
  second: "the same people",
  seats: 2,
};

/** Between them they use every screen: the console, one screen, the board and a phone. */
test.each(
  [
    {
      ...common,
      host: "hosted",
      screen: "console",
      answers: "multiple choice",
      seat1: "phone",
      seat2: "keys",
    },
    { ...common, host: "auto-host", screen: "one screen", answers: "spoken", seat1: "keys", seat2: "phone" },
  ].map((mix) => [titleOf(mix), mix]),
)(
  "in Chromium: %s",
  async (_, mix) => {
    const hall = new ChromiumHall(theatre, mix, 1);
    await playEvening(hall);
    expect([...hall.used]).toEqual(expect.arrayContaining(["decide", "spin"]));
  },
  HUNG_MS,
);
