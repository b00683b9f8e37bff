import { expect, test } from "vitest";
import { HOST } from "../../../src/engine/commands/dispatch.ts";
import { openLibrary } from "../../../src/features/library/library.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { read, sample, THREE_QUESTIONS } from "../../formats/questions/reading.ts";
import { zip } from "../../formats/questions/workbook.ts";
import { png, wav } from "../../support/media-files.ts";
import { stage } from "../../support/stage.ts";

async function desk() {
  const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
  const { show } = await stage({ library });
  const send = (command) => show.send(HOST, command);
  const piece = (bytes, offset = 0, end = bytes.length) =>
    send({
      type: "upload-questions",
      name: "quiz",
      size: bytes.length,
      offset,
      base64: bytes.subarray(offset, end).toString("base64"),
    });
  return { library, send, piece };
}

test("a file sent in pieces is previewed, saved once, put in play and exported", async () => {
  const { library, send, piece } = await desk();
  const bytes = sample("kahoot.xlsx");
  expect(await piece(bytes, 0, 100)).toEqual({ ok: true });
  const { result: preview } = await piece(bytes, 100);
  expect(preview).toMatchObject({ count: 3, questions: THREE_QUESTIONS });

  const save = { type: "save-bank", preview: preview.id, name: "Mine" };
  const { result: bank } = await send(save);
  expect(await send(save)).toMatchObject({ ok: false });
  expect(library.view()).toMatchObject({ available: 3, inPlay: { banks: [bank] } });
  const { result: csv } = await send({ type: "export-bank", bank });
  expect((await read(csv)).questions).toEqual(THREE_QUESTIONS);
});

test("ambiguous columns cannot be saved until they are pointed at", async () => {
  const { send, piece } = await desk();
  const { result: preview } = await piece(Buffer.from("Question,Red,Blue\nA?,a,b"));
  expect(preview.doubt).toContain("ambiguous");
  expect(await send({ type: "save-bank", preview: preview.id, name: "Mine" })).toMatchObject({ ok: false });
  const { result } = await send({
    type: "point-at-columns",
    preview: preview.id,
    columns: ["question", "wrong", "answer"],
  });
  expect(result.doubt).toBeUndefined();
  expect(result.questions).toEqual([{ question: "A?", answer: "b", wrong: ["a"] }]);
});

test("a missing piece is noticed, and a huge file is refused at its first", async () => {
  const { send, piece } = await desk();
  const bytes = sample("plain.csv");
  await piece(bytes, 0, 10);
  expect((await piece(bytes, 20)).error).toContain("did not arrive whole");
  const huge = await send({ type: "upload-questions", name: "film.mp4", size: 2 ** 30, base64: "AAAA" });
  expect(huge.error).toContain("film.mp4: it is too large");
});

test("a skipped row is shown and mended, and the corrected file replaces the bank", async () => {
  const { library, send, piece } = await desk();
  const { result: preview } = await piece(
    Buffer.from("Question,A,B,Correct\nRed?,Mars,Venus,A\nBlue?,Mars,Neptune,E"),
  );
  const typed = { question: "Blue?", answer: "", wrong: ["Mars", "Neptune", "E"] };
  expect(preview.skipped).toEqual([{ index: 0, line: 3, reason: expect.stringContaining('"E"'), typed }]);
  const mend = (question) => send({ type: "mend-skipped", preview: preview.id, index: 0, question });
  expect((await mend(typed)).error).toContain("no right answer");
  const mended = { question: "Blue?", answer: "Neptune", wrong: ["Mars"] };
  expect((await mend(mended)).result).toMatchObject({ count: 2, skippedCount: 0, skipped: [] });

  const old = library.add("quiz", THREE_QUESTIONS);
  const save = () => send({ type: "save-bank", preview: preview.id, name: "quiz", replace: old });
  expect(await Promise.all([save(), save()])).toMatchObject([{ result: old }, { ok: false }]);
  expect(library.view()).toMatchObject({
    banks: [{}, { name: "quiz" }],
    inPlay: { banks: [old] },
    available: 2,
  });
  expect(library.bank(old).questions[1]).toEqual(mended);
});

test("a zip's pictures and clips are stored with the bank, and its export reads back the same", async () => {
  const { library, send, piece } = await desk();
  const table =
    "Question,Answer,Wrong,Picture,Audio,Also accepted\nFlag?,Italy,Peru,it.png,,Italia\nNote?,A,B,,a.wav,";
  const { result: preview } = await piece(zip({ "quiz.csv": table, "it.png": png(), "a.wav": wav() }));
  const { result: bank } = await send({ type: "save-bank", preview: preview.id, name: "Mine" });
  const { questions } = library.bank(bank);
  expect(Buffer.from(await library.media.read(questions[0].picture))).toEqual(png());

  const { result } = await send({ type: "export-bank", bank });
  const again = await read(Buffer.from(result.zip, "base64"));
  expect(again.questions).toEqual(questions);
  expect(questions[0].accepted).toEqual(["Italia"]);
  expect([...again.media.values()]).toEqual([png(), wav()]);
});

test("a file that would pass the memory cap is refused, and the game goes on meanwhile", async () => {
  const { send, piece } = await desk();
  const refusal = piece(Buffer.from(`[{"question":"A?","answer":[${"[],".repeat(12_000_000)}[]]}]`));
  const started = send({ type: "new-game" });
  expect(await Promise.race([refusal, started])).toMatchObject({ ok: true });
  expect((await refusal).error).toContain("quiz: reading it takes too much memory");
  expect((await piece(sample("plain.csv"))).result.count).toBe(3);
});
