import { describe, expect, test } from "vitest";
import { inspectQuestions } from "../../../src/formats/questions/read.ts";
import { outline, read } from "./reading.ts";
import { workbook, workbookParts, zip } from "./workbook.ts";

const CAPITAL = ["Capital? = Paris / Rome / Oslo"];

describe("layouts", () => {
  test.each([
    "Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort 2\nCapital?;Paris;Rome;Oslo",
    "FALSCHEANTWORT2,FALSCHEANTWORT1,RICHTIGEANTWORT,FRAGENTEXT\nOslo,Rome,Paris,Capital?",
    "Frage,Richtig,Falsch,Falsch\nCapital?,Paris,Rome,Oslo",
    "Question\tBonne réponse\tMauvaise réponse 1\tMauvaise réponse 2\nCapital?\tParis\tRome\tOslo",
    "Énoncé;Réponse A;Réponse B;Réponse C;Réponse correcte\nCapital?;Rome;Paris;Oslo;b",
    "pregunta,opcion1,opcion2,opcion3,correcta\nCapital?,Rome,Paris,Oslo,paris",
    "Answer,C,B,A,Question\nOption B,Oslo,Paris,Rome,Capital?",
    "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nCapital?,Rome,,Paris,Oslo,3.0",
    "Question,A,B,C,Key\nCapital?,A) Rome,B) Paris,C) Oslo,B) Paris",
    "Question,Option 1,Option 2,Option 3\nCapital?,Rome,*Paris,Oslo",
    "Question,Answer,Option 1,Option 2\nCapital?,Paris,Rome,Oslo",
    "Question,Options,Answer\nCapital?,Rome|Paris|Oslo,Paris",
    "Question,Answer,Wrong answers,\nCapital?,Paris,Rome,Oslo",
    "question,correct_answer,incorrect_answers\nCapital?,Paris,\"['Rome', 'Oslo']\"",
    "Question,Answers,,\nQuestion,Right,Wrong 1,Wrong 2\nCapital?,Paris,Rome,Oslo",
    "Year 5 quiz,,,\nQuestions,by Class 5,,\n\n,Question,Answer,Wrong 1,Wrong 2\n,,,\n,Capital?,Paris,Rome,Oslo\n",
    'sep=;\nquestion; answer; wrong 1; wrong 2\n"Capital?"; "Paris" ; Rome; Oslo',
    "| Question | Answer | Wrong 1 | Wrong 2 |\n|---|---|---|---|\n| Capital? | Paris | Rome | Oslo |",
    "Domanda,Opzione A,Opzione B,Opzione C,Risposta corretta\nCapital?,Rome,Paris,Oslo,B",
    "Questão;Resposta certa;Resposta errada 1;Resposta errada 2\nCapital?;Paris;Rome;Oslo",
    "Pergunta,Alternativa A,Alternativa B,Alternativa C,Gabarito\nCapital?,Rome,Paris,Oslo,B",
    "Vraag;Fout antwoord 1;Fout antwoord 2;Juiste antwoord\nCapital?;Rome;Oslo;Paris",
    "Capital?#Rome, Paris, Oslo#Paris",
    "Capital?\tParis\tRome|Paris|Oslo",
    'Question,Answer,Wrong 1,Wrong 2,Note\n"Capital?",Paris,Rome,Oslo,a 12" map',
    "Question  Max 120 characters,Answer 1,Answer 2,Answer 3,Respuesta(s) correcta(s): elige una\nCapital?,Rome,Paris,Oslo,2",
    "No.,Mystery,A,B,C,Correct\n1,Capital?,Rome,Paris,Oslo,B\n2",
    "Capital?,Paris,Rome,Oslo",
    "My quiz\n1,Capital?,Paris,Rome,Oslo,20",
    "Capital?;Rome;Paris;Oslo;B",
    "Capital?\tRome\tParis\tOslo\t20\t2",
    "Capital?,Rome,Paris,Oslo,Paris,It lies on the Seine",
  ])("%j", async (text) => {
    expect(await outline(text)).toEqual(CAPITAL);
  });

  test("text stays as typed", async () => {
    const text =
      'Question,Answer,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Wrong 5\n"Say ""hi""\nnow",<a href>,007,1/2,=SUM,&amp;,\'+\'';
    expect(await outline(text)).toEqual(["Say \"hi\"\nnow = <a href> / 007 / 1/2 / =SUM / &amp; / '+'"]);
  });

  test.each([
    ["Question,Right answer,Answer 2,Answer 3\n1+1?,2,5,6", "1+1? = 2 / 5 / 6"],
    ['Question,Right,Wrong\nDrink?,Water,"Tea, with milk"', "Drink? = Water / Tea, with milk"],
    ["Bond?,007,<a href>,1/2", "Bond? = 007 / <a href> / 1/2"],
  ])("an answer is not mistaken for a position, a list or a time limit: %j", async (text, expected) => {
    expect(await outline(text)).toEqual([expected]);
  });

  test("questions that sound like headings are still questions", async () => {
    const text = "Question 1,Answer 1,Wrong 1\nQuestion 2,Answer 2,Wrong 2";
    expect(await outline(text)).toHaveLength(2);
    expect(await outline(`question,answer,wrong\n${text}`)).toHaveLength(2);
  });

  test("true-or-false questions get their other choice", async () => {
    expect(await outline("Question,Answer\nA?,TRUE\nB?,Falsch\nC?,vrai")).toEqual([
      "A? = TRUE / FALSE",
      "B? = Falsch / Wahr",
      "C? = vrai / faux",
    ]);
    expect(await outline("Ice floats.,T\nLead floats.,F")).toEqual([
      "Ice floats. = True / False",
      "Lead floats. = False / True",
    ]);
  });

  test("true or false by its initials, in any language and among other questions", async () => {
    expect(await outline("Pregunta;Respuesta\nFlota.;V\nArde.;F")).toEqual([
      "Flota. = V / F",
      "Arde. = F / V",
    ]);
    expect(await outline("Énoncé;A;B;Corrigé\nRouge ?;Mars;Io;A\nUn.;;;F\nDeux.;;;V\nTrois.;;;Oui")).toEqual([
      "Rouge ? = Mars / Io",
      "Un. = F / V",
      "Deux. = V / F",
      "Trois. = Oui / Non",
    ]);
    expect(await outline("Frage;A;B;Lösung\nEins.;Wahr;Falsch;W\nZwei.;Wahr;Falsch;F")).toEqual([
      "Eins. = Wahr / Falsch",
      "Zwei. = Falsch / Wahr",
    ]);
    expect(await outline("Question,Answer\nVanadium?,V\nIron?,Fe")).toEqual([
      "Vanadium? = V / Fe",
      "Iron? = Fe / V",
    ]);
  });

  test("a skipped row keeps its category, for whoever mends it", async () => {
    const { skipped } = await inspectQuestions(
      Buffer.from("Question,A,B,Correct,Category\nRed?,Mars,Io,A,Space\nBig?,Sun,Io,,Stars"),
      "quiz",
      {},
    );
    expect(skipped[0].typed.category).toBe("Stars");
  });

  test("of several right answers one is offered, and none as wrong", async () => {
    expect(await outline('Question,A,B,C,Correct\nEven?,two,three,four,"1,3"\nOdd?,one,two,five,AC')).toEqual(
      ["Even? = two / three", "Odd? = one / two"],
    );
  });

  test("answers that differ only in letter case are both kept, and that is said", async () => {
    const { questions, notes } = await read("Question,Answer,Wrong 1,Wrong 2\nCobalt?,Co,CO,Cb");
    expect(questions).toEqual([{ question: "Cobalt?", answer: "Co", wrong: ["CO", "Cb"] }]);
    expect(notes.join()).toContain("only in letter case");
  });

  test.each([
    "Also accepted",
    "Other accepted answers",
    "Alternative answers",
    "Other correct answers",
    "Aliases",
  ])("a column headed %j lists other right answers", async (heading) => {
    const { questions } = await read(
      `Question,Answer,${heading}\nRed?,Mars,Ares | the red one\nWar god?,Ares,\nBlue?,Neptune,`,
    );
    expect(questions[0]).toEqual({
      question: "Red?",
      answer: "Mars",
      accepted: ["Ares", "the red one"],
      wrong: ["Neptune"],
    });
  });

  test.each([
    ["Question,A,B,C,Correct,Level\nOne?,x,y,z,2,1\nTwo?,x,y,z,1,2", "Three,x,y,1,2"],
    ["Question,A,B,C,Correct,Level\nOne?,x,y,z,B,1\nTwo?,x,y,z,A,2", "Three,x,y,A,3,"],
    ["Question,Answer,Wrong 1,Wrong 2\nOne?,x,y,z\nTwo?,x,y,z", "Which sea?Dead,Red,North"],
    ["Question,Answer,Wrong 1,Wrong 2\nOne?,x,y,z\nTwo?,x,y,z", "Of these,which sea?,Dead,Red"],
    ["Question,Answer,Wrong,Topic\nOne?,x,y,Seas\nTwo?,x,y,Seas", "Which sea?,Red,Seas"],
  ])("a row whose cells have moved is skipped (%#)", async (table, row) => {
    expect((await outline(`${table}\n${row}`)).slice(2)).toEqual([
      expect.stringMatching(/^4: its cells seem to have moved/),
    ]);
  });

  test("a row that only ends early is played", async () => {
    const table =
      "Question,Answer,Wrong 1,Wrong 2,Topic\nOne?,x,y,z,Seas\nTwo?,x,y,z,Seas\nThree?,x,y,z\nFour?,True";
    expect((await outline(table)).slice(2)).toEqual(["Three? = x / y / z", "Four? = True / False"]);
  });

  test("a stray quote spoils neither the rows below nor their line numbers", async () => {
    const table =
      'Question,Answer,Wrong\n\n"Jaws" is by?,Spielberg,"Lucas, G"\n\n"Open?,a,b\n"Two\nlines?",12",b\nNone?,,b';
    expect(await outline(table)).toEqual([
      '"Jaws" is by? = Spielberg / Lucas, G',
      '"Open? = a / b',
      'Two\nlines? = 12" / b',
      "8: it has no right answer",
    ]);
  });

  test("what cannot be played is skipped with its line", async () => {
    const rows = [
      "Question,Type,Option 1,Option 2,Image,Answer",
      '"Two\nlines?",,a,b,,1',
      "Like it?,Poll,a,b,,",
      "What is this?,,a,b,cat.png,1",
      "Unmarked?,,a,b,,",
      "Beyond?,,a,b,,3",
      ",,a,b,,1",
      "Same?,,print,print,,1",
      "One,two?,,a,b,,1",
    ];
    expect(await outline(rows.join("\n"))).toEqual([
      "Two\nlines? = a / b",
      '4: its type, "Poll", cannot be played',
      expect.stringMatching(/^5: its picture, "cat.png", cannot be used: the file is missing/),
      "6: it has no right answer",
      '7: its right answer, "3", is not one of its choices',
      "8: it has no question text",
      expect.stringMatching(/^9: its wrong answers are the same/),
      expect.stringMatching(/^10: it has more cells than the header/),
    ]);
  });
});

describe("a right answer that could be text or a position", () => {
  const table = "Question,A,B,C,Correct\n1+1?,2,3,4,2\n";

  test("the other rows settle it", async () => {
    expect((await outline(`${table}Sky?,red,blue,green,2`))[0]).toBe("1+1? = 3 / 2 / 4");
    expect((await outline(`${table}Sky?,red,blue,green,blue`))[0]).toBe("1+1? = 2 / 3 / 4");
  });

  test("a template settles it", async () => {
    const kahoot = "Question,Answer 1,Answer 2,Correct answer(s) - choose at least one\n1+2?,2,3,2";
    expect(await outline(kahoot)).toEqual(["1+2? = 3 / 2"]);
  });

  test("otherwise the user does", async () => {
    await expect(read(table)).rejects.toThrow(/ambiguous: on line 2/);
    const pointed = (role) => outline(table, { columns: ["question", "choice", "choice", "choice", role] });
    expect(await pointed("answer")).toEqual(["1+1? = 2 / 3 / 4"]);
    expect(await pointed("position")).toEqual(["1+1? = 3 / 2 / 4"]);
  });

  test("counting from 0 is noticed and said", async () => {
    const bank = await read("Question,A,B,C,Correct\nOne?,x,y,z,0\nTwo?,x,y,z,2");
    expect(bank.questions.map(({ answer }) => answer)).toEqual(["x", "z"]);
    expect(bank.notes.join()).toContain("0 was taken as the first");
  });
});

test.each([
  "Question,Answer 1,Answer 2,Answer 3\nCapital?,Rome,Paris,Oslo",
  "Seconds,Answer,Wrong 1\n20,Paris,Rome",
  "Question,Red,Blue,Correct\nCapital?,Rome,Paris,B",
  "Question,Answer,Option 1,Option 2\n1+1?,2,3,4\n2-1?,1,5,6\n3*4?,12,7,9",
  "Which vitamin?,C,A,B",
  "Question,Foo,Bar\nCapital?,Rome,Paris",
  "Question,Answer,Question,Answer\nA?,a,B?,b",
  "Oslo,Rome,Paris,Capital?",
  "Kysymys,Oikea,Väärä 1,Väärä 2\nCapital?,Paris,Rome,Oslo",
  "Kysymys,Väärin,Oikein\nCapital?,Rome,Paris\nRed planet?,Venus,Mars",
  "Pytanie,Pierwsza,Druga,Poprawna\nThe capital,Rome,Paris,2\nA dog,barks,moos,1",
  "English,Deutsch\ndog,Hund\ncat,Katze",
  "Space,Animals\nThis planet is the red one,This animal barks at night\nThis planet has wide rings,This animal gives us milk\nThis star is the nearest,This animal likes to purr",
  "Which is red?,Which barks?,Which rusts?\nWhich has rings?,Which moos?,Which is yellow?",
  "Remark,Riddle,Answer\nA long remark on it,It barks,Dog",
])("ambiguous columns are refused, with the table to point at: %j", async (text) => {
  const refusal = await read(text).catch((error) => error);
  expect(refusal.message).toContain("the columns are ambiguous");
  expect(refusal.table.rows[0].cells).toEqual(text.split("\n")[0].split(","));
});

describe("workbooks", () => {
  const header = ["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3", "Wrong 4", "Wrong 5"];

  test("a cell reads as the spreadsheet shows it", async () => {
    const formatted = [
      [7, "000"],
      [0.5, "# ?/?"],
      [0.25, "0%"],
      [25404, "d mmmm yyyy"],
    ].map(([value, format]) => ({ value, format }));
    const bytes = workbook({ Quiz: [header, ["A & B?", 0.1 + 0.2, true, ...formatted]] });
    expect(await outline(bytes)).toEqual(["A & B? = 0.3 / TRUE / 007 / 1/2 / 25% / 20 July 1969"]);
  });

  test("a remark beside the table moves nothing", async () => {
    const rows = [header.slice(0, 3), ["A?", "a", "b", "", "check this"], ["B?", "a", "b"]];
    expect(await outline(workbook({ Quiz: rows }))).toEqual(["A? = a / b", "B? = a / b"]);
  });

  test("inline and rich text, prefixes and cells with no address", async () => {
    const cell = (runs) => `<x:c t="inlineStr"><x:is>${runs}</x:is></x:c>`;
    const cells = [
      "<x:r><x:t>Cap</x:t></x:r><x:r><x:t>ital?</x:t></x:r><x:rPh><x:t>guide</x:t></x:rPh>",
      "<x:t>Paris_x000D_</x:t>",
      "<x:t>Rome</x:t>",
      "<x:t>Oslo</x:t>",
    ];
    const sheet = `<x:worksheet><x:row>${cells.map(cell).join("")}</x:row></x:worksheet>`;
    expect(await outline(zip({ ...workbookParts({ Quiz: [] }), "xl/worksheets/sheet1.xml": sheet }))).toEqual(
      CAPITAL,
    );
  });

  test("every sheet with a header is read, and the others are named", async () => {
    const bytes = workbook({
      Notes: [["Term", "Spring"]],
      Art: [header, ["A?", "a", "b"]],
      Maps: [header, ["B?", "a", "b"], ["C?"]],
    });
    const { questions, skipped, notes } = await read(bytes);
    expect(questions.map(({ category }) => category)).toEqual(["Art", "Maps"]);
    expect(skipped).toEqual([{ line: 3, reason: 'it has no right answer (sheet "Maps")' }]);
    expect(notes).toContain('Sheets not read: "Notes".');
    expect((await read(bytes, { sheet: "maps" })).questions).toHaveLength(1);
  });
});

describe("size", () => {
  const parts = workbookParts({ Quiz: [["A?", "a", "b"]] });
  const sheet = "xl/worksheets/sheet1.xml";

  test("a file above 50 MB is refused", async () => {
    await expect(read(Buffer.alloc(50 * 2 ** 20 + 1))).rejects.toThrow("the limit is 50 MB");
  });

  test("a workbook is judged by its unzipped size", async () => {
    await expect(read(zip({ ...parts, [sheet]: Buffer.alloc(51 * 2 ** 20) }))).rejects.toThrow(
      "MB when unzipped",
    );
  });

  test("a part may not outgrow its declared size", async () => {
    const padded = { ...parts, [sheet]: parts[sheet] + " ".repeat(2 ** 20) };
    expect(await outline(zip(padded))).toHaveLength(1);
    await expect(read(zip(padded, { [sheet]: 150 }))).rejects.toThrow("damaged");
  });

  test("one long string in many cells counts each time", async () => {
    const bomb = {
      ...parts,
      "xl/sharedStrings.xml": `<sst><si><t>${"x".repeat(2 ** 20)}</t></si></sst>`,
      [sheet]: `<worksheet>${'<row><c t="s"><v>0</v></c></row>'.repeat(60)}</worksheet>`,
    };
    await expect(read(zip(bomb))).rejects.toThrow("too large");
  });
});
