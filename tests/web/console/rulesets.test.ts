import { afterAll, afterEach, expect, it } from "vitest";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

it("edits a board, sees its odds change, is refused a bad move, and plays the saved ruleset", async () => {
  const on = await theatre.stage();
  const page = await on.open("host");
  const field = (name) => page.getByLabel(name, { exact: true });
  const button = (name) => page.getByRole("button", { name });
  await page.getByRole("link", { name: "Boards" }).click();
  await page.getByRole("row", { name: "Whammy 16.7% 16.7%" }).waitFor();
  await button("Square 8").click();
  await field("Face 1").selectOption("Whammy");
  await page.getByRole("row", { name: "Whammy 18.5% 16.7%" }).waitFor();

  await field("Face 2").selectOption("Move One");
  await field("Face 3").selectOption("Back Two");
  await page.getByRole("alert").getByText("a move here can reach square 6").waitFor();
  expect(await button("Save").isDisabled()).toBe(true);
  await field("Face 2").selectOption("Prize");
  await field("Face 3").selectOption("Cash + a spin");
  await field("Amount on face 3").fill("777");
  page.on("dialog", (asked) => asked.accept());
  await button("Start a new list").click();
  await field("Name of prize 1").fill("<b>Pencil</b>");
  await field("In stock of prize 1").fill("3");
  await button("Use in both rounds").click();
  await field("Seconds to buzz").fill("9");
  await field("Questions in round 1").fill("2");
  await field("Unit, such as $ or points").fill("stars");
  await field("Title").fill("School fair");
  await button("Save").click();
  await page.getByText('Saved "School fair"').waitFor();

  expect(await axeFaults(page)).toEqual([]);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    expect(await clipped(page)).toEqual([]);
  }
  on.must({ type: "new-game", rules: "school-fair" });
  const { unit, seconds, rounds } = on.runner.game().header.rules;
  expect([unit, seconds.buzz, rounds[0].questions, ...rounds.map(({ prizes }) => prizes)]).toEqual([
    "stars",
    9,
    2,
    [{ name: "<b>Pencil</b>", value: 1000, stock: 3 }],
    [{ name: "<b>Pencil</b>", value: 1000, stock: 3 }],
  ]);
  expect(rounds[0].squares[7]).toEqual([
    { kind: "whammy" },
    { kind: "prize" },
    { kind: "cash", amount: 777, spin: true },
  ]);
});

it("marks a wrong value on its field, keeps the work through a reload, saves once on a double click, and shows the champions switch", async () => {
  const on = await theatre.stage();
  const page = await on.open("host");
  const field = (name) => page.getByLabel(name, { exact: true });
  const marked = page.locator("[aria-invalid=true]");
  await page.getByRole("link", { name: "Boards" }).click();
  await field("Value of prize 1").fill("2.5");
  await field("Seconds to pick").fill("0");
  await page.getByRole("alert").getByText("Round 1, value of prize 1: must be a whole number").waitFor();
  expect(await marked.evaluateAll((fields) => fields.map((each) => each.ariaLabel))).toEqual([
    "Value of prize 1",
    "Seconds to pick",
  ]);
  expect(await page.locator("main").innerText()).not.toContain("round1");
  await field("Amount on face 1").fill("-3");
  await page.getByText("Round 1, square 1: the amount on face 1 must be a whole number").waitFor();
  await field("Amount on face 1").fill("30");
  await field("Value of prize 1").fill("25");
  await field("Seconds to pick").fill("12");
  await field("The winner returns as champion").uncheck();
  await field("Players buzz in. Without buzzers, everybody picks").uncheck();
  await field("Questions in round 2").fill("0");
  await field("Spins given in round 2").fill("3");

  await page.reload();
  await page.getByRole("row", { name: "Whammy 16.7% 16.7%" }).waitFor();
  expect(await marked.count()).toBe(0);
  await page.getByRole("button", { name: "Save" }).evaluate((save) => [save.click(), save.click()]);
  await page.getByText(/^Saved/).waitFor();
  const saved = on.show.hostView().rulesets.list.filter((ruleset) => ruleset.saved);
  expect(saved).toHaveLength(1);
  expect(on.must({ type: "open-ruleset", name: saved[0].name })).toMatchObject({
    champions: false,
    buzzers: false,
    seconds: { pick: 12 },
    round2: { questions: 0, spins: 3 },
  });
});

it("says why the TV board cannot be printed, and gives the prop's as pages", async () => {
  const page = await (await theatre.stage()).open("host");
  await page.getByRole("link", { name: "Boards" }).click();
  await page.getByText("Print it for a prop").click();
  await page.getByText("square 1 shows both").waitFor();
  await page.getByLabel("Start from").selectOption("prop");
  await page.getByRole("button", { name: "Download the SVG" }).waitFor();
  await page.getByLabel("Shape").selectOption("A round ring");
  await page.getByLabel("Across the ring").fill("200");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download page 2" }).click(),
  ]);
  expect(saved.suggestedFilename()).toMatch(/a4-2\.svg$/);
  expect(
    await page
      .locator(".printed-pages img")
      .first()
      .evaluate((img) => img.decode().then(() => img.naturalWidth > 0)),
  ).toBe(true);
  expect(await clipped(page)).toEqual([]);
});
