import { expect, test } from "vitest";
import { read } from "./reading.ts";

const table = (...rows) => Buffer.from(["Question,Answer,Wrong", ...rows].join("\n"));

test("formulas are kept as typed, and a note names the first that is bad TeX", async () => {
  const good = String.raw`What is \(\frac{1}{2}\) of $4?,$$2$$,$3`;
  expect(await read(table(good))).toMatchObject({
    notes: [],
    questions: [{ answer: "$$2$$", wrong: ["$3"] }],
  });
  const { questions, notes } = await read(
    table(good, String.raw`Half?,\(\farc{1}{2}\),1`, String.raw`Is \(x open?,Yes,No`),
  );
  expect(questions).toHaveLength(3);
  expect(notes).toEqual([expect.stringMatching(/^2 questions .* not good TeX.* line 3: \\\(\\farc/)]);
});

test("a question borrows no answer that is its own in another spelling", async () => {
  const cards = [
    "Highest peak?,Everest",
    "Hillary's climb?,Mount Everest",
    "Second peak?,K2",
    "Half of 1?,1/2",
    "Twice 0.25?,0.5",
  ];
  const { questions } = await read(Buffer.from(["Question,Answer", ...cards].join("\n")));
  const wrongOf = (right) => questions.find(({ answer }) => answer === right).wrong;
  expect(wrongOf("Everest")).toContain("K2");
  expect(wrongOf("Everest")).not.toContain("Mount Everest");
  expect(wrongOf("1/2")).not.toContain("0.5");
});
