import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { outline, read, sample, sampleNames, THREE_QUESTIONS } from "./reading.ts";

test.each(sampleNames.filter((name) => name !== "quizlet.txt"))(
  "%s is told from its content",
  async (name) => {
    expect(await read(sample(name))).toMatchObject({ questions: THREE_QUESTIONS, skipped: [] });
  },
);

describe.each(sampleNames.filter((name) => !name.endsWith(".xlsx")))("%s saved another way", (name) => {
  const text = sample(name).toString();
  test.each([
    ["with a BOM", `\ufeff${text}`],
    ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["as big-endian UTF-16 with no BOM", Buffer.from(text, "utf16le").swap16()],
    ["as Windows-1252", Buffer.from(text, "latin1")],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with CR", text.replaceAll("\n", "\r")],
    ["with accents apart", text.normalize("NFD")],
    ["in a code fence", `\`\`\`text\n${text}\`\`\`\n`],
  ])("%s", async (_, saved) => {
    expect(await outline(saved)).toEqual(await outline(text));
  });
});

describe("encodings", () => {
  test.each([
    ["Windows-1252", "“Café”?,€,$", "“Café”? = € / $"],
    ["Windows-1251", "Capital?,Москва,Oslo", "Capital? = Москва / Oslo"],
    ["CP932", "赤い惑星はどれですか？,火星,金星", "赤い惑星はどれですか？ = 火星 / 金星"],
  ])("%s is told, read and named", async (encoding, text, expected) => {
    const bytes = iconv.encode(text, encoding);
    expect(await outline(bytes)).toEqual([expected]);
    expect(await read(bytes)).toMatchObject({
      encoding,
      notes: expect.arrayContaining([expect.stringContaining(encoding)]),
    });
  });

  test("one that is named is taken, and one that does not exist is refused", async () => {
    const bytes = iconv.encode("Où?,là,ici", "macintosh");
    expect(await outline(bytes, { encoding: "macintosh" })).toEqual(["Où? = là / ici"]);
    await expect(read(bytes, { encoding: "klingon" })).rejects.toThrow("not a known encoding");
  });

  test.each(["utf8", "latin1"])("an accent far down a file in %s", async (encoding) => {
    const text = `Question,Answer,Wrong\n${`${"Which? ".repeat(100)},a,b\n`.repeat(500)}Café?,é,e`;
    expect((await outline(Buffer.from(text, encoding))).at(-1)).toBe("Café? = é / e");
  });

  test("a terminal's colour codes are not text", async () => {
    const coloured = "\x1b[1;32mWhich planet is red?\x1b[0m";
    expect(await outline(`Question;Answer;Wrong\n${coloured};Mars;Venus`)).toEqual([
      "Which planet is red? = Mars / Venus",
    ]);
    expect(await outline(JSON.stringify([{ question: coloured, answer: "True" }]))).toEqual([
      "Which planet is red? = True / False",
    ]);
  });
});

describe("Quizlet", () => {
  test("a card borrows other definitions, never its own", async () => {
    const { questions, notes } = await read(sample("quizlet.txt"));
    expect(questions.map(({ answer }) => answer)).toEqual([
      "the dog",
      "the car",
      "the car",
      "the summer",
      "the bread, the loaf",
    ]);
    expect(questions[1].wrong.toSorted()).toEqual(["the bread, the loaf", "the dog", "the summer"]);
    expect(notes.join()).toContain("borrowed");
  });

  test("a term with two cards is not offered its other meaning as wrong", async () => {
    expect(await outline("avocat\tlawyer\navocat\tavocado\npain\tbread")).toContain(
      "avocat = lawyer / bread",
    );
  });

  test("numbers borrow numbers", async () => {
    const { questions } = await read("2+2\t4\nsky\tblue\n3+3\t6\ngrass\tgreen\n4+4\t8\nsnow\twhite");
    expect(questions[0].wrong.toSorted()).toEqual(["6", "8"]);
  });

  test.each([
    ["an open quote", 'one\t"a, b\ntwo\tc\nthree\td" e', ['"a, b', "c", 'd" e']],
    ["commas", "one,a, b\ntwo,c\nthree,d, e, f", ["a, b", "c", "d, e, f"]],
    ["semicolons between cards", "one\ta;two\tb;three\tc;", ["a", "b", "c"]],
    ["dashes", "one - a, b\ntwo - c\nthree - d", ["a, b", "c", "d"]],
    [
      "a card that looks like a header",
      "un\tone\nquestion\tFrage\nword\tmeaning",
      ["one", "Frage", "meaning"],
    ],
  ])("an export with %s", async (_, text, answers) => {
    expect((await read(text)).questions.map(({ answer }) => answer)).toEqual(answers);
  });
});

describe("GIFT", () => {
  test.each([
    ["The sun is a {~planet =star#Yes ~moon} of ours.", "The sun is a _____ of ours. = star / planet / moon"],
    ["::Title::Ice floats.{T#Well done}", "Ice floats. = True / False"],
    ["Pick{~%50%near =exact ~far ####General}", "Pick = exact / far"],
    ["Primes{~%50%2 ~%50%3 ~%-100%4}", "Primes = 2 / 4"],
    ["a \\= \\{b\\}\\: c?{=\\#1 ~\\~2}", "a = {b}: c? = #1 / ~2"],
    ["Solve{\n=x = 1\n\n~x = 2\n}", "Solve = x = 1 / x = 2"],
    ["[html]<p>Is 1 &lt; 2?</p>{=<b>Yes</b> ~No}", "Is 1 < 2? = Yes / No"],
    ["Which tag?{=<b> ~&amp;}", "Which tag? = <b> / &amp;"],
  ])("%j", async (item, expected) => {
    expect(await outline(item)).toEqual([expected]);
  });

  test("every item is played or skipped with its line", async () => {
    const items = [
      "A{=a ~b}",
      "Pairs{=a->b =c->d}",
      "Discuss.{}",
      "Year?{#1900:5}",
      "Just words.",
      '<img src\\="a.png">Round?{T}',
      "Open{=a",
    ];
    expect(await outline(`// A comment\n${items.join("\n\n")}`)).toEqual([
      "A = a / b",
      "4: it is a matching question",
      "6: it is an essay question, with no right answer",
      "8: it is a numerical question that accepts a range",
      "10: it is a description, with no answers in braces",
      expect.stringMatching(/^12: its picture, "a.png", cannot be used: the file is missing/),
      '14: its answers have no closing "}"',
    ]);
  });

  test("categories carry on, and items need no blank line between them", async () => {
    const { questions } = await read("$CATEGORY: $course$/top/Space\nOne{T}\nTwo{F}");
    expect(questions.map(({ question, category }) => [question, category])).toEqual([
      ["One", "Space"],
      ["Two", "Space"],
    ]);
  });

  test("a table about braces is still a table", async () => {
    expect(await outline("Which is a set?,{T},[1]\nWhich is a list?,[1],(1)")).toHaveLength(2);
  });
});

test("Aiken: a question with no answer does not swallow the next", async () => {
  const text =
    "First?\nA. a\nB. b\n\nA. Lincoln was\nwhat?\nA) king\nB) president\nof the US\nANSWER: b\nLast?\nA. a\nB. b\nANSWER: E";
  expect(await outline(text)).toEqual([
    "A. Lincoln was\nwhat? = president\nof the US / king",
    "1: it has no ANSWER line, and no choice is marked as right",
    '11: its right answer, "E", is not one of its choices',
  ]);
});

test("OpenTriviaQA: a question may run over lines that look like choices", async () => {
  const text = "#Q Who wrote:\nA rose is a rose\n^ Stein\nA Stein\nB Poe\n\n#Q Two?\n^ x\nA y\nB z";
  expect(await outline(text)).toEqual([
    "Who wrote:\nA rose is a rose = Stein / Poe",
    '7: its right answer, "x", is not one of its choices',
  ]);
});

describe("JSON", () => {
  test.each([
    ["entities", (text) => text.replace(/[&"é]/g, (char) => `&#${char.charCodeAt(0)};`)],
    ["percent-encoding", encodeURIComponent],
    ["the older percent-encoding", (text) => encodeURIComponent(text).replaceAll("%20", "+")],
    ["base64", (text) => Buffer.from(text).toString("base64")],
  ])("Open Trivia DB in %s", async (_, encode) => {
    const result = {
      type: encode("multiple"),
      category: encode("Art"),
      question: encode('Is "C++" 100%25 é?'),
      correct_answer: encode("&amp;"),
      incorrect_answers: [encode("True")],
    };
    expect((await read(JSON.stringify({ results: [result] }))).questions).toEqual([
      { question: 'Is "C++" 100%25 é?', answer: "&amp;", wrong: ["True"], category: "Art" },
    ]);
  });

  test.each([
    [
      '{"q":"Q?","choices":["a","b"],"answerIndex":0}\n{"q":"R?","choices":["a","b"],"answerIndex":1}',
      ["Q? = a / b", "R? = b / a"],
    ],
    ['[{"question":"Q?","answers":[{"text":"a"},{"text":"b","correct":true}]},]', ["Q? = b / a"]],
    ['[{"question":{"text":"Q?"},"correctAnswer":"&lt;","incorrectAnswers":["b"]}]', ["Q? = &lt; / b"]],
    [
      '[\n{"question":"Q?","A":"a","B":"b","answer":"B"},\n{"question":"R?"}]',
      ["Q? = b / a", "3: it has no right answer"],
    ],
  ])("other records: %s", async (text, expected) => {
    expect(await outline(text)).toEqual(expected);
  });

  test("a syntax error names its line", async () => {
    await expect(read('[\n{"question": "Q?"\n"answer": "a"}]')).rejects.toThrow("not valid JSON near line 3");
  });
});

test.each([
  ["", "it is empty"],
  ["%PDF-1.7", "it is a PDF"],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "an old .xls"],
  [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), "neither text nor"],
  ["Dear class\nsee you on Monday\n", "not a table"],
])("what is no bank is refused by name (%#)", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(new RegExp(`^Cannot read quiz: .*${cause}`));
});

test("every example in the manual plays", async () => {
  const manual = readFileSync(new URL("../../../docs/questions.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)].filter(([, kind]) => kind !== "sh");
  expect(examples).toHaveLength(11);
  for (const [, , text] of examples) {
    const { questions, skipped } = await read(text);
    expect(skipped).toEqual([]);
    expect(["Mars", "the dog"]).toContain(questions[0].answer);
  }
});
