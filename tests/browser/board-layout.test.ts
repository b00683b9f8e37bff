import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../scripts/screenshots/casts.ts";
import { seatAPhone } from "../../scripts/screenshots/director.ts";
import { tour } from "../../scripts/screenshots/tour.ts";
import { followViews } from "../../scripts/screenshots/viewer.ts";
import { axeFaults, openTheatre, SIZES } from "../support/browser.ts";

const theatre = await openTheatre(["board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

/** Runs in the page. Text that leaves its box or the screen, is hidden by a box, or lies on something else. */
function misplaced() {
  const SLACK_PX = 1.5;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  // The logo is tilted, so its upright bounds say nothing.
  const pieces = shown(
    ".fit-words, .seat-badge, .qr-code, .bb-skit-stage, .bb-whammy-place, .bb-square-number",
  )
    .filter((piece) => !piece.closest(".bb-logo"))
    .map((piece) => ({ piece, box: piece.getBoundingClientRect(), name: piece.textContent.slice(0, 30) }));
  const leaves = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) >
    SLACK_PX;
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  return pieces.flatMap(({ piece, box, name }, index) => {
    const frames = [".fit", ".bb-window", ".bb-card", ".bb-panel", "html"].map((frame) =>
      piece.closest(frame),
    );
    const spills =
      piece.matches(".fit-words") && piece.scrollWidth > piece.parentElement.clientWidth + SLACK_PX;
    const cut = spills || frames.some((frame) => frame && leaves(box, frame.getBoundingClientRect()));
    const under = pieces.slice(index + 1).filter((other) => shared(box, other.box) > SLACK_PX);
    return [
      ...(cut ? [`"${name}" is clipped`] : []),
      ...under.map((other) => `"${name}" lies on "${other.name}"`),
    ];
  });
}

const { hard } = CASTS;
const [longName, arabic, japanese] = hard.names;

/** What the centre must say. */
const SAYS = {
  attract: ["Scan to play"],
  "practice-buzzed": ["Practice", "Seat 2"],
  reading: [hard.questions[0].question],
  "answering-close-buzz": [longName, "12 ms", arabic],
  "answering-tie": ["dead heat", hard.questions[2].question],
  picking: [hard.questions[0].answer],
  paused: ["Paused"],
  "no-host-answering": [hard.questions[3].question, "<script>alert(2)</script>", "<u>HTML</u>", "&amp;"],
  spinning: ["$1,234,567 at stake"],
  "move-one": ["Move One"],
  "no-host-deciding": ["Stop button", "Buzzer"],
  passed: [longName, "passes", arabic],
  "round-over": ["End of round 1", "$9,876,543", japanese],
  "big-win": ["Big win!", "$5,000"],
  out: ["Four Whammies"],
  "last-player": ["stop and win"],
  "champion-retires": ["Retires", "$75,000"],
  "teams-and-a-computer": ["Captain"],
  "whammy-1": ["loses 1,234,567 points"],
  "chat-payout": ["98.76 mBTC"],
  "no-winner": ["No winner"],
  "joint-champions": ["Joint champions", longName, arabic, japanese],
  "no-host-attract": ["Press any button"],
};
const AXE_STATES = ["no-host-attract", "revealed", "move-one", "out"];

test("every state fits three screens with the longest text, says what it should, and passes axe", async () => {
  expect([longName.length, hard.questions[0].question.length]).toEqual([40, 400]);
  const on = await theatre.stage({ questions: hard.questions });
  await seatAPhone(on, longName);
  const screens = [];
  for (const size of [SIZES.projector, SIZES.tablet, SIZES.phone]) {
    const screen = { size };
    const before = (page) => Object.assign(screen, { drawn: followViews(page, on.show) });
    screen.page = await on.open("/board?mute", { size, before, reducedMotion: "reduce" });
    screens.push(screen);
  }
  const { page } = screens[1];
  const faults = [];
  const states = [];
  for (const state of tour(on, hard)) {
    states.push(state);
    await Promise.all(
      screens.map(async ({ page, size, drawn }) => {
        await drawn();
        faults.push(
          ...(await page.evaluate(misplaced)).map((fault) => `${state} at ${size.width}: ${fault}`),
        );
      }),
    );
    for (const words of SAYS[state] ?? [])
      expect.soft(await page.textContent(".bb-card"), state).toContain(words);
    if (state === "no-host-answering")
      expect(await page.locator("body :is(img, script, u, i)").count()).toBe(0);
    if (AXE_STATES.includes(state)) faults.push(...(await axeFaults(page)));
  }
  expect(faults).toEqual([]);
  expect(states).toEqual(expect.arrayContaining([...Object.keys(SAYS), ...AXE_STATES]));
});
