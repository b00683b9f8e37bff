import { describe, expect, test } from "vitest";
import { outline, read } from "./reading.ts";
import { zip } from "./workbook.ts";

const BOTH = ["Red planet? = Mars / Venus / Saturn", "Who barks? = Dog / Cat / Cow"];
const PAIRS = ["Red planet? = Mars / Dog", "Who barks? = Dog / Mars"];

test.each([
  "Friday quiz\n\n1. Red planet?\na) Venus\n*b) Mars\nc) Saturn\n\n2. Who barks?\n*a) Dog\nb) Cat\nc) Cow",
  "1) Red planet?\n(a) Venus\n(b) *Mars\n(c) Saturn\n2) Who barks?\n(a) Dog *\n(b) Cat\n(c) Cow",
  "Red planet?\nA. Venus\nB. Mars (correct)\nC. Saturn\nWho barks?\nA. Dog ✓\nB. Cat\nC. Cow",
  "# Quiz\n\n**1. Red planet?**\n\n- A) Venus\n- B) Mars\n- C) Saturn\n\n**Answer:** B) Mars\n\n---\n\n**2. Who barks?**\n* A) Dog\n* B) Cat\n* C) Cow\n\n**Correct answer: Dog**",
  "Question 1\nRed planet?\nA. Venus\nB. Mars\nC. Saturn\nAnswer: B - it is rusty\nExplanation: Rust.\nIt is everywhere.\n\nQuestion 2: Who barks?\nA. Dog\nB. Cat\nC. Cow\nAns. a",
  "Red planet?\nA) Venus B) Mars C) Saturn\nAnswer: B\n\nWho barks?\nA. Dog\tB. Cat\tC. Cow\nAnswer: A",
  "1. Red planet?\nA. Venus\nB. Mars\nC. Saturn\n2. Who barks?\nA. Dog\nB. Cat\nC. Cow\n\nAnswer key\n1. B  2. A",
  "### Red planet?\n- Venus\n- **Mars**\n- Saturn\n\n### Who barks?\n- **Dog**\n- Cat\n- Cow",
  "Red planet?\n1) Venus\n2) Mars\n3) Saturn\nAnswer: 2\n\nWho barks?\n1) Dog\n2) Cat\n3) Cow\nAnswer: 1",
  "Red planet?\n☐ Venus\n☒ Mars\n☐ Saturn\n\nWho barks?\n☑ Dog\n☐ Cat\n☐ Cow",
  "#### Q1. Red planet?\n\n- [ ] Venus\n- [X] Mars\n- [ ] Saturn\n\n[Reference](https://example.org)\n\nIt is rust.\n\n#### Q2. Who barks?\n\n- [x] Dog\n- [ ] Cat\n- [ ] Cow",
  "Domanda 1. Red planet?\nA: Venus\nB: Mars\nC: Saturn\nRisposta: B\nDomanda 2. Who barks?\nA: Dog\nB: Cat\nC: Cow\nRisposta: A",
])("a list with choices: %j", async (text) => {
  expect(await outline(text)).toEqual(BOTH);
});

test.each([
  "Q: Red planet?\nA: Mars\n\nQ: Who barks?\nA: Dog",
  "Q. Red planet?\nA. Mars\nQ. Who barks?\nA. Dog",
  "Pub quiz\n\n1. Red planet?\nAnswer: Mars\n2. Who barks?\nAnswer: Dog",
  "Pub quiz\n1. Red planet?\nMars\n\n2. Who barks?\nDog\n",
  "Red planet?\n\nMars\n\nWho barks?\n\nDog",
  "##\u00a0Q1.\u00a0Red planet?\nCorrect\u00a0answer: Mars\n##\u00a0Q2.\u00a0Who barks?\nCorrect\u00a0answer: Dog",
])("a list of questions and answers: %j", async (text) => {
  expect(await outline(text)).toEqual(PAIRS);
});

test("on alternate lines, a missing or an extra line moves no answer to another question", async () => {
  const text =
    "Red, and near us?\nMars\nLost?\nWho barks, loudly?\nDog\nName the metal that is liquid.\nMercury\nWhich?\nx\ny\nz\nBig, blue?\nSea\nHot?\nSun";
  const { questions, skipped } = await read(text);
  expect(questions.map(({ answer }) => answer)).toEqual(["Mars", "Dog", "Mercury", "Sea", "Sun"]);
  expect(skipped.map(({ line }) => line)).toEqual([3, 8]);
});

test.each([
  [
    "Which hold?\n1. Ice floats\n2. Lead floats\nA. 1 only*\nB. Both",
    ["Which hold?\n1. Ice floats\n2. Lead floats = 1 only / Both"],
  ],
  ["Pointer?\nA. int*\nB. int\nANSWER: A", ["Pointer? = int* / int"]],
  ["1+1?\nA. 2\nB. 3\nAnswer: 2", ["1+1? = 2 / 3"]],
  [
    "Q1. It prints?\n\n```js\nlog(1)\n\n- [x] log(2)\n```\n\n- [x] 1\n- [ ] 2",
    ["It prints?\nlog(1)\n\n- [x] log(2) = 1 / 2"],
  ],
  [
    "One?\nA. a*\nB. b\nC. c\nD. d\nE. coli is a\nA. germ*\nB. fish",
    ["One? = a / b / c / d", "E. coli is a = germ / fish"],
  ],
  ["One?\nA. a\nC. c\nB. b\nANSWER: B", ["1: its choices are not lettered in order"]],
  [
    "1. One?\nA. a*\nB. b\n\n2. Discuss it.\n\n3. Two?\nA. a\nB. b*",
    ["One? = a / b", "Two? = b / a", "5: it has no choices and no answer"],
  ],
  ["One, two?\nA. a, b\nB. b, c", ["1: it has no ANSWER line, and no choice is marked as right"]],
])("what only looks like a mark or a choice: %j", async (text, expected) => {
  expect(await outline(text)).toEqual(expected);
});

describe("Word", () => {
  const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (runs, level) =>
    `<w:p><w:pPr>${level === undefined ? "" : `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="7"/></w:numPr>`}</w:pPr>${runs}</w:p>`;
  const numbering = `<w:numbering><w:abstractNum w:abstractNumId="3">${["decimal", "lowerLetter"]
    .map((format, level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="${format}"/></w:lvl>`)
    .join("")}</w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="3"/></w:num></w:numbering>`;
  const document = (...body) =>
    zip({
      "word/document.xml": `<w:document><w:body>${body.join("")}</w:body></w:document>`,
      "word/numbering.xml": numbering,
    });
  const choices = (...texts) => texts.map((text) => paragraph(text.startsWith("<") ? text : run(text), 1));

  test("Word's own letters, with an answer line or a choice in bold", async () => {
    const bytes = document(
      paragraph(run("Red ") + run("planet?", "<w:b/>"), 0),
      ...choices("Venus", "Mars", "Saturn"),
      paragraph(run("Answer: B")),
      paragraph(run("Who barks?", "<w:b/>"), 0),
      ...choices(run("Dog", "<w:b/>"), run("Cat", '<w:b w:val="0"/>'), "Cow"),
      paragraph(`${run("Double ")}<m:oMath><m:f><m:t>1</m:t><m:t>2</m:t></m:f></m:oMath>`, 0),
      ...choices("1*", "24"),
    );
    expect(await outline(bytes)).toEqual([...BOTH, expect.stringMatching(/^10: it has an equation/)]);
  });

  test("a table", async () => {
    const row = (...cells) =>
      `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr>`;
    const table = row("Answer", "Question") + row("Mars", "Red planet?") + row("Dog", "Who barks?");
    expect(await outline(document(paragraph(run("Quiz")), `<w:tbl>${table}</w:tbl>`))).toEqual(PAIRS);
  });
});

test.each([
  '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\nx1;Deck;Red planet?;"Mars&nbsp;";extra\nx2;Deck;<div>Who barks?</div>;Dog;more',
  "Red planet?\t<b>Mars</b>\tthe fourth<br>from the Sun\nWho barks?\tDog\tWoof",
])("Anki: %j", async (text) => {
  expect(await outline(text)).toEqual(PAIRS);
});

test("Anki: a gap is the answer", async () => {
  expect(await outline("#html:true\n{{c1::Mars::planet}} is red.\tRust\n{{c1::Dogs}} bark.\t")).toEqual([
    "_____ is red. = Mars / Dogs",
    "_____ bark. = Dogs / Mars",
  ]);
});

describe("nested JSON", () => {
  const [red, barks] = [
    { question: "Red planet?", answer: "Mars" },
    { question: "Who barks?", answer: "Dog" },
  ];
  test.each(
    [
      {
        title: "Quiz",
        rounds: [
          { name: "Space", clues: [red] },
          { name: "Pets", clues: [barks] },
        ],
      },
      { Space: [red], Pets: [barks] },
      [
        { category: "Space", options: { shuffle: true }, questions: [red] },
        { category: "Pets", questions: { easy: [barks] } },
      ],
    ].map((json) => JSON.stringify(json)),
  )("a group gives its category: %s", async (text) => {
    expect(await outline(text)).toEqual(PAIRS);
    expect((await read(text)).questions.map(({ category }) => category)).toEqual(["Space", "Pets"]);
  });

  test.each([
    { answers: { correct: "Mars", wrong: ["Venus", "Saturn"] } },
    { answer: ["Mars", "Ares"], wrong: ["Venus", "Saturn"] },
    {
      options: [
        { id: "a", label: "Venus" },
        { id: "b", label: "Mars", isCorrect: true },
        { id: "c", label: "Saturn" },
      ],
    },
    { options: ["Venus", "Saturn", "Mars"], answer: 3 },
  ])("answers as %j", async (fields) => {
    expect(await outline(JSON.stringify([{ question: "Red planet?", ...fields }]))).toEqual(BOTH.slice(0, 1));
  });
});

test("an OpenDocument sheet's repeated cells, spaces and comments", async () => {
  const cell = (text, more = "") => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
  const gap = (count) => `<table:table-cell table:number-columns-repeated="${count}"/>`;
  const rows = [
    gap(2) +
      cell("Question") +
      cell("Answer") +
      cell("Wrong", 'table:number-columns-repeated="2"') +
      gap(16_000),
    `${gap(2)}${cell("Red<text:s/>planet?")}<table:table-cell><office:annotation><text:p>Sure?</text:p></office:annotation><text:p>Mars</text:p></table:table-cell>${cell("Venus")}${cell("Saturn")}`,
  ].map((cells) => `<table:table-row>${cells}</table:table-row>`);
  const empty = (count) =>
    `<table:table-row table:number-rows-repeated="${count}">${gap(1024)}</table:table-row>`;
  const last = `<table:table-row>${gap(2)}${cell("Lost?")}</table:table-row>`;
  const content = `<o><table:table table:name="S">${rows.join("")}${empty(3)}${last}${empty(1_048_000)}</table:table></o>`;
  const bytes = zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content });
  expect(await outline(bytes)).toEqual([BOTH[0], "6: it has no right answer"]);
});
