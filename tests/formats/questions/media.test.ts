import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inspectQuestions } from "../../../src/formats/questions/read.ts";
import { png, wav } from "../../support/media-files.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { read } from "./reading.ts";
import { workbookParts, zip } from "./workbook.ts";

const [RED, BLUE, TONE] = [png({ shade: 200 }), png({ shade: 20 }), wav({ seconds: 0.1 })];
const NAMES = new Map(
  [RED, BLUE, TONE].map((bytes, index) => [bytes.toString("hex"), ["red", "blue", "tone"][index]]),
);

/** Each question as its answer and which of the files it has, then each skipped line. */
async function withFiles(content, options = {}) {
  const { questions, skipped, media } = await read(content, options);
  const named = (id) => NAMES.get(Buffer.from(media.get(id)).toString("hex"));
  return [
    ...questions.map(({ answer, picture, audio }) =>
      [answer, ...[picture, audio].filter(Boolean).map(named)].join(" "),
    ),
    ...skipped.map(({ line, reason }) => `${line}: ${reason}`),
  ];
}

test("files beside a table are found, and each that may not be used has its reason", async () => {
  const outer = scratchFolder();
  const folder = join(outer, "bank");
  mkdirSync(join(folder, "Img"), { recursive: true });
  const files = {
    "Img/Red.PNG": RED,
    "tone.wav": TONE,
    "text.png": "words",
    "huge.png": RED,
    "../blue.png": BLUE,
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  truncateSync(join(folder, "huge.png"), 11 * 2 ** 20);
  symlinkSync(join(outer, "blue.png"), join(folder, "link.png"));
  const unusable = {
    "https://example.org/a.png": "a web address",
    "gone.png": "is missing",
    Img: "is missing",
    "text.png": "not a picture",
    "tone.wav": "type WAV",
    "huge.png": "10 MB at most",
    "../blue.png": "outside the folder",
    [join(outer, "blue.png")]: "outside the folder",
    "C:\\Pictures\\a.png": "outside the folder",
    "link.png": "outside the folder",
  };
  const rows = ["img\\red.png,tone.wav", "none,", ...Object.keys(unusable)].map(
    (cells) => `What?,a,b,${cells}`,
  );
  const table = ["Question,Answer,Wrong,Picture,Audio", ...rows].join("\n");
  expect(await withFiles(table, { folder })).toEqual([
    "a red tone",
    "a",
    ...Object.values(unusable).map((why, index) =>
      expect.stringMatching(`^${index + 4}: its picture, .*${why}`),
    ),
  ]);
  expect((await read(table, { folder, mediaByName: true })).questions[0]).toMatchObject({
    picture: "img\\red.png",
    audio: "tone.wav",
  });
});

describe("a zip", () => {
  test.each([
    "Question,Answer,Wrong,Kuva\nWhat?,a,b,pics/é.png\nAnd?,c,d,blue.png",
    "What?,a,b,pics/é.png\nAnd?,c,d,blue.png",
    "pics/é.png,What?,a,b\nblue.png,And?,c,d",
    'What? <img src="pics/%C3%A9.png">\ta\nAnd? <img src="blue.png">\tc',
    "What?\n![](pics/é.png)\n- [x] a\n- [ ] b\n\nAnd? ![flag](blue.png)\n- [x] c\n- [ ] d",
  ])("as a Mac makes of a folder: %j", async (text) => {
    const files = { "quiz.txt": text, "pics/é.png": RED, "pics/blue.png": BLUE, "README.txt": "Hello" };
    const entries = Object.entries(files).map(([name, bytes]) => [`Quiz/${name.normalize("NFD")}`, bytes]);
    expect(await withFiles(zip({ ...Object.fromEntries(entries), "__MACOSX/Quiz/._quiz.txt": "x" }))).toEqual(
      ["a red", "c blue"],
    );
  });

  test.each([
    [{ "a.png": RED }, "no question file"],
    [{ "a.csv": "A?,a,b", "b.csv": "B?,a,b" }, 'several question files: "a.csv", "b.csv"'],
    [{ "[Content_Types].xml": "<a/>", "ppt/presentation.xml": "<a/>" }, "a kind of document"],
  ])("is refused with the cause (%#)", async (files, cause) => {
    await expect(read(zip(files))).rejects.toThrow(cause);
  });
});

describe("pictures placed in a workbook", () => {
  const rows = [
    ["Question", "Answer", "Wrong", "Look"],
    ...["a", "b", "c", "d"].map((answer) => [`${answer}?`, answer, answer === "d" ? "" : "x"]),
  ];
  const parts = { ...workbookParts({ Quiz: rows }), "xl/media/1.png": RED, "xl/media/2.png": BLUE };
  const relations = (type, ...targets) =>
    `<Relationships>${targets.map((target, id) => `<Relationship Id="r${id}" Type="x/${type}" Target="${target}"/>`).join("")}</Relationships>`;
  const pictures = relations("image", "../media/1.png", "../media/2.png");

  test("floating ones belong to the row where they start, unless that is a sliver", async () => {
    const anchor = ([row, col, points, id]) =>
      `<x:oneCellAnchor><x:from><x:col>${col}</x:col><x:row>${row}</x:row><x:rowOff>${points * 12_700}</x:rowOff></x:from><x:pic><a:blip r:embed="r${id}"/></x:pic></x:oneCellAnchor>`;
    const anchors = [
      [0, 3, 0, 1],
      [1, 0, 2, 0],
      [2, 3, 14, 1],
      [4, 2, 0, 0],
    ];
    const bytes = zip({
      ...parts,
      "xl/worksheets/_rels/sheet1.xml.rels": relations("drawing", "../drawings/d.xml"),
      "xl/drawings/d.xml": `<x:wsDr>${anchors.map(anchor).join("")}</x:wsDr>`,
      "xl/drawings/_rels/d.xml.rels": pictures,
    });
    expect(await withFiles(bytes)).toEqual([
      "a red",
      "b",
      "c blue",
      expect.stringMatching(/^5: an answer is a picture/),
    ]);
  });

  test("so does one placed in a cell", async () => {
    const sheet = "xl/worksheets/sheet1.xml";
    const bytes = zip({
      ...parts,
      [sheet]: parts[sheet].replace('</row><row r="3">', '<c r="D2" t="e" vm="1"><v>#VALUE!</v></c>$&'),
      "xl/metadata.xml":
        '<metadata><futureMetadata><bk><x:rvb i="0"/></bk></futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
      "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>1</v><v>5</v></rv></rvData>',
      "xl/richData/richValueRel.xml": '<richValueRels><rel r:id="r0"/><rel r:id="r1"/></richValueRels>',
      "xl/richData/_rels/richValueRel.xml.rels": pictures,
    });
    expect(await withFiles(bytes)).toEqual(["a blue", "b", "c", "d"]);
  });
});

test("Moodle XML carries its files, categories and other answers", async () => {
  const file = (name, bytes) =>
    `<file name="${name}" path="/" encoding="base64">${bytes.toString("base64")}</file>`;
  const answer = (percent, text, more = "") =>
    `<answer fraction="${percent}" format="html"><text><![CDATA[${text}]]></text><feedback><text>No</text></feedback>${more}</answer>`;
  const question = (type, html, files, ...answers) =>
    `<question type="${type}"><name><text>Name</text></name><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${answers.join("")}</question>`;
  const [right, wrong] = [answer(100, "<p>Mars</p>"), answer(0, "<p>Venus</p>")];
  const xml = [
    '<?xml version="1.0"?><quiz><!-- <question type="none"> -->',
    '<question type="category"><category><text>$course$/top/Space</text></category></question>',
    question(
      "multichoice",
      '<p>1 &lt; 2?</p><img src="@@PLUGINFILE@@/a%20b.png?time=1">',
      file("a b.png", RED),
      wrong,
      right,
      answer(50, "Near"),
    ),
    question(
      "shortanswer",
      'Hear?<audio><source src="@@PLUGINFILE@@/t.wav">t.wav</audio>',
      file("t.wav", TONE),
      answer(100, "<b>"),
      answer(100, "bold"),
      answer(0, "*"),
    ),
    question("truefalse", "Round?", "", answer(0, "true"), answer(100, "false")),
    question("essay", "Discuss.", ""),
    question("numerical", "Pi?", "", answer(100, "3.1", "<tolerance>0.1</tolerance>")),
    question("multichoice", '<img src="https://example.org/a.png">What?', "", right, wrong),
    question("multichoice", "Which?", "", answer(100, '<img src="@@PLUGINFILE@@/a.png">'), wrong),
    "</quiz>",
  ].join("\n");
  expect(await withFiles(xml)).toEqual([
    "Mars red",
    "<b> tone",
    "False",
    ...["6: its type", "7: .* a range", "8: .* a web address", "9: an answer is a picture"].map((start) =>
      expect.stringMatching(`^${start}`),
    ),
  ]);
  expect((await read(xml)).questions.slice(0, 2)).toMatchObject([
    { question: "1 < 2?", wrong: ["Venus"], category: "Space" },
    { question: "Hear?", accepted: ["bold"] },
  ]);
});

test.each([
  ["no answer", "Question,Answer,Wrong,Picture\nWhich colour?,,Blue,red.png\nTwo and two?,Four,Five,"],
  [
    "a key that names no choice",
    "Question,A,B,Correct,Picture\nWhich colour?,Red,Blue,E,red.png\nTwo and two?,Four,Five,A,\nOne and one?,Six,Two,B,",
  ],
])("a row skipped for %s keeps its picture, for whoever mends it", async (_, rows) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "red.png"), RED);
  const { skipped, media } = await inspectQuestions(Buffer.from(rows), "quiz", { folder });
  expect(skipped.map(({ typed }) => Buffer.from(media.get(typed.picture) ?? []))).toEqual([RED]);
});
