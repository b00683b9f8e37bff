import fc from "fast-check";
import { expect, test } from "vitest";
import { readClassList } from "../../../src/features/classroom/class-list/read.ts";
import { nameArg } from "../../../src/protocol/command.ts";

const CLASS = ["Ann Lee", "Bo Díaz", "Cy O'Neil-Ray"];

test.each([
  ["lines", "Ann Lee\r\n\r\n  Bo\u00a0Díaz \r\nCy O'Neil-Ray\r\n"],
  ["a byte-order mark and old Mac lines", "\ufeffAnn Lee\rBo Díaz\rCy O'Neil-Ray"],
  ["one line", "Ann Lee, Bo Díaz, and Cy O'Neil-Ray"],
  ["wrapped lines", "Ann Lee, Bo Díaz,\nCy O'Neil-Ray"],
  ["numbers", "1. Ann Lee\n2) Bo Díaz\n3 - Cy O'Neil-Ray"],
  ["bullets under a title", "Class 7B:\n• Ann Lee\n- Bo Díaz\n* Cy O'Neil-Ray"],
  ["surnames first", "Lee, Ann\nDíaz, Bo\nO'Neil-Ray, Cy"],
  ["surnames first, with numbers", "1. Lee, Ann (100234)\n2. Díaz, Bo 100235\n3. O'Neil-Ray, Cy"],
  ["a quoted column", 'Name\n"Lee, Ann"\n"Díaz, Bo"\n"O\'Neil-Ray, Cy"'],
  ["an unquoted column", "Student Name\nLee, Ann\nDíaz, Bo\nO'Neil-Ray, Cy"],
  ["two columns", "Ann\tLee\nBo\tDíaz\nCy\tO'Neil-Ray"],
  ["columns of a register", "1\tLee, Ann\t7B\tF\n2\tDíaz, Bo\t7B\tM\n3\tO'Neil-Ray, Cy\t7B\tM"],
  ["names beside notes", "Ann Lee\t12\tgood\nBo Díaz\t9\t\nCy O'Neil-Ray\t11\tlate"],
  ["a row of a spreadsheet", "Ann Lee\tBo Díaz\tCy O'Neil-Ray"],
  [
    "headings under a title",
    "Period 3\n\nID\tLast Name\tFirst Name\tEmail\n17\tLee\tAnn\ta@example.org\n18\tDíaz\tBo\t\n19\tO'Neil-Ray\tCy\t",
  ],
  ["an empty corner cell", "\tName\tHouse\n1\tAnn Lee\tRed\n2\tBo Díaz\tBlue\n3\tCy O'Neil-Ray\tRed"],
  [
    "a gradebook",
    'Student,ID,Section\n    Points Possible,,\n"Lee, Ann",1,A\n"Díaz, Bo",2,A\n"O\'Neil-Ray, Cy",3,A\n"Student, Test",4,A',
  ],
  ["CSV with a stray semicolon", "Name,Note\nAnn Lee,late; ill\nBo Díaz,\nCy O'Neil-Ray,"],
  ["a German export", "Name;Vorname;Klasse\nLee;Ann;7b\nDíaz;Bo;7b\nO'Neil-Ray;Cy;7b"],
  [
    "an email's To line",
    'Lee, Ann <a@example.org>; "Díaz, Bo" <b@example.org>; Cy O\'Neil-Ray <c@example.org>',
  ],
  ["another email's", 'Ann Lee <a@example.org>, "Díaz, Bo" <b@example.org>, Cy O\'Neil-Ray <c@example.org>'],
  ...["7B Science", "Year 7 Maths", "Biology", "Mrs Patel", "Class list 2031", "10x/Sc1\nSpring term"].map(
    (title) => [`the title ${title}`, `${title}\nAnn Lee\nBo Díaz\nCy O'Neil-Ray`],
  ),
  ...[
    "2.º B",
    "3° A",
    "Grupo 3",
    "Matemáticas",
    "Listado de alumnos",
    "Profesora: Marta Sanz",
    "Alumnado",
    "Groupe 1",
    "Mathématiques",
    "Mme Durand",
    "Noms et prénoms",
    "Frau Weber",
  ].map((title) => [`the title ${title}`, `${title}\nAnn Lee\nBo Díaz\nCy O'Neil-Ray`]),
  ...["3 alumnos", "Página 1 de 1", "Equipo 2", "3 élèves", "Effectif : 3", "Garçons", "Seite 1 von 1"].map(
    (line) => [`a list with the line ${line}`, `Ann Lee\nBo Díaz\n${line}\nCy O'Neil-Ray`],
  ),
  ["French headings in the plural", "Noms\tPrénoms\nLee\tAnn\nDíaz\tBo\nO'Neil-Ray\tCy"],
  ["any title above a table", "Otters\nAnn\tLee\nBo\tDíaz\nCy\tO'Neil-Ray"],
  ...[
    "Name of pupil",
    "Pupil's name",
    "NAMES OF STUDENTS",
    "Nom de l’élève",
    "Nombre del alumno",
    "Schüler/in",
    "7B Science\nName of pupil",
  ].map((heading) => [`the heading ${heading}`, `${heading}\nAnn Lee\nBo Díaz\nCy O'Neil-Ray`]),
  [
    "a register of two pages",
    "Name\tNote\nAnn Lee\t\nBo Díaz\tlate\nName\tNote\nCy O'Neil-Ray\t\nTotal: 3\t",
  ],
  ...["\t", ",", ", ", ";"].map((mark) => [
    `first name${mark}last name${mark}attendance`,
    "Ann|Lee|Present\nBo|Díaz|absent\nCy|O'Neil-Ray|Present".replaceAll("|", mark),
  ]),
  ["attendance and notes", "Ann,Lee,Present.,ok\nBo,Díaz,Present,checked\nCy,O'Neil-Ray,trip,"],
  ["attendance after a dash", "Ann Lee - Present\nBo Díaz – absent\nCy O'Neil-Ray  present"],
  ["forms in brackets", "Ann Lee (7B)\nBo Díaz (7B)\nCy O'Neil-Ray 7C"],
  ["Name beside Surname", "Name\tSurname\nAnn\tLee\nBo\tDíaz\nCy O'Neil-Ray\tO'Neil-Ray"],
  ["a list in parts", "Girls\nAnn Lee\nBoys\nBo Díaz\nTable 2\nCy O'Neil-Ray"],
  ["a printed page", "Room 12\nComputer Science\nAnn Lee\nBo Díaz\nCy O'Neil-Ray\n3 students\nPage 1 of 1"],
  ["attendance first", "Present,Ann,Lee\nLate,Bo,Díaz\nPresent,Cy,O'Neil-Ray"],
  ["Markdown", "```text\n**Ann Lee**\nBo Díaz\nCy O'Neil-Ray\n```"],
  ["names beside teams", "Ann Lee,Red\nBo Díaz,Blue\nCy O'Neil-Ray,Red"],
  ["names with addresses", "Ann Lee, a@example.org\nBo Díaz, b@example.org\nCy O'Neil-Ray, c@example.org"],
])("a class list is read from %s", (_, pasted) => {
  expect(readClassList(pasted).names).toEqual(CLASS);
});

test.each([
  ["Sam\nsam\nSam", ["Sam", "sam (2)", "Sam (3)"]],
  ["Ann, Bo, Cy\nDi, Ed, Flo", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]],
  ["Ann\tBo\tCy\nDi\tEd\tFlo\nGil\t\t", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"]],
  ["King, Jr., Max\nde la Cruz, Ana María\nLee, Ann", ["Max King Jr.", "Ana María de la Cruz", "Ann Lee"]],
  ["First name\tLast name\nAnn\tL\nBo\t", ["Ann L", "Bo"]],
  ["田中、佐藤、鈴木", ["田中", "佐藤", "鈴木"]],
  ["<b>Ann</b>\n=Bo()", ["<b>Ann</b>", "=Bo()"]],
  ["Student 1\nStudent 2", ["Student 1", "Student 2"]],
  ["Pupil 1, Pupil 2, Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]],
  ["ann.lee@example.org\nbo_diaz27@example.org", ["ann lee", "bo diaz"]],
  ...["\t", ","].flatMap((mark) => [
    [
      "Ann|May|Lee\nBo|Luis|Díaz\nCy|Tom|Ray".replaceAll("|", mark),
      ["Ann May Lee", "Bo Luis Díaz", "Cy Tom Ray"],
    ],
    ["Ann|May|Lee\nBo||Díaz\nCy||Ray".replaceAll("|", mark), ["Ann May Lee", "Bo Díaz", "Cy Ray"]],
  ]),
  [
    "García López, María José\nRuiz Díaz, Ana Belén\nSanz Gil, Luis",
    ["María José García López", "Ana Belén Ruiz Díaz", "Luis Sanz Gil"],
  ],
  [
    "Al Ng,Tudor\nBo Wu,York\nCy Oz,York\nDi Li,Tudor\nEd Yu,York\nFi Ho,York",
    ["Al Ng", "Bo Wu", "Cy Oz", "Di Li", "Ed Yu", "Fi Ho"],
  ],
  ...["Apellido 1;Apellido 2", "Primer apellido;Segundo apellido"].map((surnames) => [
    `${surnames};Nombre\nGarcía;García;María\nRuiz;;Ana`,
    ["María García García", "Ana Ruiz"],
  ]),
  ["Ann Si\nBo Green\nCy White", ["Ann Si", "Bo Green", "Cy White"]],
  ["Ann English\nBo Green\nCy White", ["Ann English", "Bo Green", "Cy White"]],
  ["Cher\nLee, Ann\nDíaz, Bo", ["Cher", "Ann Lee", "Bo Díaz"]],
  ["", []],
])("%j is %j", (pasted, names) => {
  expect(readClassList(pasted).names).toEqual(names);
});

test.each([
  [
    "García López, María José\nRuiz Díaz, Ana Belén",
    "surname-first",
    ["María José García López", "Ana Belén Ruiz Díaz"],
  ],
  [
    "María José\tGarcía López\nAna Belén\tRuiz Díaz",
    "given-first",
    ["María José García López", "Ana Belén Ruiz Díaz"],
  ],
  ["Ann Lee, Bo Díaz\nCy Ray, Di Fox", "several", ["Ann Lee", "Bo Díaz", "Cy Ray", "Di Fox"]],
  ["Ann Lee,Tudor\nBo Díaz,York", "first-cell", ["Ann Lee", "Bo Díaz"]],
])("%j could mean two things, and is read once it is said to be %s", (pasted, layout, names) => {
  expect(readClassList(pasted)).toMatchObject({ layout: null, names: [], hasParts: true });
  expect(readClassList(pasted, layout).names).toEqual(names);
});

test("what is taken for a title or a total is told", () => {
  expect(readClassList("7B Science\nAnn\nBo\nTotal").leftOut).toEqual(["7B Science", "Total"]);
});

test("whatever is pasted gives distinct names that a game accepts as they are", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 60 }),
    fc.constantFrom("\n", "\t", ",", ";", '"', "Name", "Sam", " ", "1.", "x".repeat(39)),
  );
  const holds = (pieces) => {
    const { names } = readClassList(pieces.join(""));
    expect(names.map((name) => nameArg.parse(name))).toEqual(names);
    expect(new Set(names).size).toBe(names.length);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), holds), { seed: 1, numRuns: 300 });
});
