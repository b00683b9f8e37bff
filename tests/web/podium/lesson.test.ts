import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { afterAll, afterEach, expect, test } from "vitest";
import { seededRandom } from "../../../src/system/random.ts";
import { playTo } from "../../features/classroom/lesson.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { markedQuestions } from "../../support/stage.ts";
import { button, misfits, PHONE, showing } from "./hands.ts";

const theatre = await openTheatre(["join", "host", "board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const CLASS = ["Ada", "Benedikt", "Chloé", "Dev", "Eleonora", "Fay"].flatMap((first) =>
  ["Quill", "García López", "Wren", "O'Neil", "Featherstonehaugh"].map((last) => `${first} ${last}`),
);
const IN_CHROMIUM = CLASS.slice(0, 3);
const QUESTIONS = 4;

test("30 phones play a lesson in five teams, and every vote is in the report under its pupil", async () => {
  const on = await theatre.stage({ questions: markedQuestions(QUESTIONS) });
  const [host, board] = await Promise.all([on.open("host"), on.open("board", { size: SIZES.projector })]);
  const openTab = (name) => host.getByRole("link", { name, exact: true }).click();

  await openTab("Class");
  await host.getByLabel("Class name").fill("7B");
  await host
    .getByLabel("Class list")
    .fill(["7B Science", ...CLASS.map((name) => name.replace(/(\S+) (.*)/, "$2, $1"))].join("\n"));
  await host.getByText("30 pupils").waitFor();
  await host.getByText("Left out: 7B Science").waitFor();
  await host.getByLabel("Number of teams").selectOption("5 teams");
  await button(host, "Deal the teams").click();
  await button(host, "Set up their game").click();
  await host.getByLabel("Show the teams on the board").click();
  await board.getByText(CLASS[0]).waitFor();
  const { teams } = on.must({ type: "show-class", className: "7B" });

  const { code } = on.show.publicView().join;
  const senders = {};
  for (const name of CLASS.slice(3)) {
    on.show.phones.connect(name, () => {});
    senders[name] = (command) =>
      on.show.send({ role: "phone", id: name, seat: on.show.phones.seatOf(name) }, command);
    if (name === CLASS[10]) continue;
    await senders[name]({ type: "join", code, name: name.toLowerCase() });
  }
  const pages = {};
  for (const name of IN_CHROMIUM) {
    const page = await on.open("join", PHONE);
    await page.getByRole("radio", { name }).check();
    await button(page, "Join").tap();
    await showing(page, "seated");
    pages[name] = page;
  }
  await host.getByText("29 of 30 pupils have joined").waitFor();
  await senders[CLASS[10]]({ type: "join", code, name: CLASS[10] });
  const seats = Object.fromEntries(on.show.hostView().phones.phones.map(({ name, seat }) => [name, seat]));
  expect(seats).toEqual(
    Object.fromEntries(teams.flatMap(({ members }, index) => members.map((name) => [name, index + 1]))),
  );
  expect(await clipped(board)).toEqual([]);

  await button(host, "Start game").click();
  await showing(pages[CLASS[0]], "intro");
  const random = seededRandom(1);
  const marks = Object.fromEntries(CLASS.map((name) => [name, []]));
  for (let number = 1; number <= QUESTIONS; number++) {
    playTo(on, "ready");
    await board.getByText("Everybody answers!").waitFor();
    playTo(on, "picking");
    const { choices } = on.position().question;
    for (const [index, name] of CLASS.entries()) {
      const choice = random(2) ? choices.find(({ right }) => right) : choices[random(3)];
      marks[name].push(String(Number(choice.right)));
      if (pages[name]) {
        await button(pages[name], choice.text).tap();
        await pages[name].getByText("Your vote").waitFor();
      } else
        expect(await senders[name]({ type: "vote", choice: choices.indexOf(choice) + 1 })).toEqual({
          ok: true,
        });
      if (number > 1 || index !== 2) continue;
      on.clock.advance(500);
      for (const page of [board, host]) await page.getByText("Answers in: 3 of 30").waitFor();
      const colours = (page) =>
        page
          .locator("[data-choice]")
          .evaluateAll((all) =>
            all.map((one) => [
              getComputedStyle(one).backgroundColor,
              one.querySelector("path").getAttribute("d"),
            ]),
          );
      expect(await colours(board)).toEqual(await colours(pages[name]));
      expect(new Set((await colours(board)).flat()).size).toBe(6);
      expect([...(await pages[name].evaluate(misfits)), ...(await axeFaults(pages[name]))]).toEqual([]);
    }
    on.must("reveal");
    await board
      .getByText(`${CLASS.filter((name) => marks[name].at(-1) === "1").length} of 30 got it right`)
      .waitFor();
    for (const name of IN_CHROMIUM)
      await showing(pages[name], marks[name].at(-1) === "1" ? "right" : "wrong");
  }
  playTo(on, "over");

  await openTab("Class");
  await host.getByText("Still missed").waitFor();
  await button(host, `Edit ${CLASS[0]}`).click();
  await button(host, "Report of").click();
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "grade book").click()]);
  const [, ...rows] = parse(readFileSync(await download.path()), { bom: true });
  expect(Object.fromEntries(rows.map((row) => [row[0], row.slice(-QUESTIONS)]))).toEqual(marks);
  expect(await host.locator(".report-pupils tbody tr").count()).toBe(30);
  expect([...(await clipped(host)), ...(await axeFaults(host))]).toEqual([]);

  await button(host, "Back").click();
  await button(host, "Play these again").click();
  await showing(pages[CLASS[0]], "intro");

  const freed = pages[CLASS[1]];
  await openTab("Class");
  await button(host, `Edit ${CLASS[1]}`).click();
  await button(host, "Free this name").click();
  await freed.getByRole("radio", { name: CLASS[1] }).waitFor();
  on.must({ type: "delete-class", className: "7B" });
  for (const page of Object.values(pages)) {
    await showing(page, "join");
    const held = () =>
      page.evaluate(() =>
        JSON.stringify([
          { ...localStorage },
          document.body.textContent,
          [...document.querySelectorAll("input")].map((input) => input.value),
        ]),
      );
    await expect.poll(held).not.toMatch(/Ada/);
  }
});
