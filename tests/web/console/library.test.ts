import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test } from "vitest";
import { openLibrary } from "../../../src/features/library/library.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { read, sample, THREE_QUESTIONS } from "../../formats/questions/reading.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

async function openConsole(size = SIZES.laptop) {
  const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
  const on = await theatre.stage({ library });
  const page = await on.open("host", { size });
  await page.getByRole("link", { name: "Questions", exact: true }).waitFor();
  const click = (name) => page.getByRole("button", { name }).first().click();
  return { on, library, page, click };
}

/** As a browser does when a file from the desktop is let go over the page. */
function drop(page, name, content) {
  return page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
}

test("a workbook dropped on the console plays its first question", async () => {
  const { on, library, page, click } = await openConsole();
  await drop(page, "Science.xlsx", sample("kahoot.xlsx"));
  await page.getByText("3 questions to play").waitFor();
  await click(/^Save$/);
  await click("In order");
  await page.getByRole("button", { name: "In order", pressed: true }).waitFor();
  expect(await axeFaults(page)).toEqual([]);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByLabel("Top up to").click();
  await click("Top up and start");
  await page.getByRole("button", { name: "Start the round" }).waitFor();
  on.must("next");
  on.must("next");
  await page.getByRole("button", { name: "Open buzzers" }).waitFor();
  await page.getByText(THREE_QUESTIONS[0].question).first().waitFor();
  expect(JSON.stringify(on.game())).toContain(THREE_QUESTIONS[0].question);
  expect(library.view()).toMatchObject({ available: 3, notYetAsked: 2 });
});

test("on a phone, pasted cells are pointed at, saved, edited and exported", async () => {
  const { library, page, click } = await openConsole(SIZES.phone);
  await drop(page, "notes.pdf", "%PDF-1.7");
  await page.getByText("Cannot read notes.pdf: it is a PDF").waitFor();

  await click("Paste");
  await page
    .getByLabel("Cells copied")
    .fill("Question\tRed\tBlue\nBold?\t<i>\t<b>\nEmpty?\tx\t\nSum?\t1\t=SUM");
  await click("Preview");
  await page.getByText("the columns are ambiguous").waitFor();
  await page.getByLabel("Column B").selectOption("wrong");
  await page.getByLabel("Column C").selectOption("answer");
  await page.getByText("2 questions to play, 1 skipped").waitFor();
  await page.getByText("Line 3").waitFor();
  expect([...(await axeFaults(page)), ...(await clipped(page))]).toEqual([]);

  await click(/^Save$/);
  await click("Open Pasted questions");
  await click("Edit question 1");
  await page.getByRole("dialog").getByLabel("Right answer").fill("");
  await click(/^Save$/);
  await page.getByText("it has no right answer").waitFor();
  await click(/^Delete$/);
  await page.getByText("1–1 of 1").waitFor();
  await click("Add a question");
  await page.getByRole("textbox", { name: "Question", exact: true }).fill("Ice floats.");
  await page.getByRole("textbox", { name: "Right answer" }).fill("True");
  await click(/^Save$/);
  await page.getByText("1–2 of 2").waitFor();
  expect(library.available()).toBe(2);

  const [download] = await Promise.all([page.waitForEvent("download"), click("Export CSV")]);
  expect((await read(readFileSync(await download.path()))).questions).toEqual([
    { question: "Sum?", answer: "=SUM", wrong: ["1"] },
    { question: "Ice floats.", answer: "True", wrong: ["False"] },
  ]);
});

test("a preview asks what it cannot tell, takes another encoding, mends a row and replaces a bank", async () => {
  const { library, page, click } = await openConsole();
  const right = (answer) => page.locator(".library-right").getByText(answer).waitFor();
  await drop(
    page,
    "quiz.json",
    JSON.stringify([{ question: "Red?", options: ["Mars", "Io", "Sun"], answer: 1 }]),
  );
  await page.getByText('1 is "Io" if the choices count from 0, and "Mars" if from 1').waitFor();
  await click("They count from 1");
  await right("Mars");
  await click(/^Save$/);
  await page.getByText('"quiz" is saved').waitFor();

  await drop(
    page,
    "quiz.csv",
    Buffer.from("Question,Answer,Wrong\nWhich drink?,Caf\x8e,Tea\nLost row?,,x", "latin1"),
  );
  await page.getByLabel("Encoding").selectOption("macintosh");
  await right("Café");
  await page.getByText("Lost row? · x").waitFor();
  await click("Mend line 3");
  await page.getByRole("textbox", { name: "Right answer" }).fill("Found");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await page.getByText("2 questions to play, none skipped").waitFor();
  await click("Replace it");
  await page.getByText('"quiz" is replaced').waitFor();
  expect(library.view().banks.slice(1)).toMatchObject([{ name: "quiz", count: 2 }]);
});
