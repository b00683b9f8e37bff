import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { summarize } from "../../../machines/rules/summary.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { writeSheet } from "../../../src/formats/sheets/write.ts";

const [tv, chat] = [loadRuleset("tv"), loadRuleset("chat")];
const replay = (text) => replaySheet(text, (name) => ({ tv, chat })[name] ?? loadRuleset(name));
const BOARD = "rules tv\nposition round=2 scores=100,200,300 earned=2,2,2 whammies=0,1,0\n";

describe("a line that is refused names its cause", () => {
  it.each([
    ["", 1, "starts with its ruleset"],
    ["# note\nplayers A, B, C", 2, "starts with its ruleset"],
    ["rules darts", 1, 'no ruleset "darts"'],
    ["rules tv\nrules tv", 2, "one rules line"],
    ["rules tv\nplayers A, B", 2, "each of the 3 seats"],
    ["rules tv\nquestion - - -\nplayers A, B, C", 3, "before play"],
    ["rules tv\nposition round=2 scores=0,0,0 earned=1,1,1", 2, "whammies="],
    ["rules tv\nposition round=3 scores=0,0,0 earned=1,1,1 whammies=0,0,0", 2, "no round 3"],
    ["rules tv\nposition round=1 scores=0,-5,0 earned=1,1,1 whammies=0,0,0", 2, "whole number"],
    ["rules tv\nposition round=1 scores=0,0,0 earned=1,1,1 whammies=4,0,0", 2, "seat 1 is out"],
    [
      "rules tv\nposition round=1 scores=0,0,0 earned=0,0,0 whammies=4,0,0\nquestion right - -",
      3,
      "seat 1 is out",
    ],
    ["rules tv\nquestion buzz-right buzz-wrong -", 2, "only one player"],
    ["rules tv\nquestion yes no -", 2, '"yes" is no outcome'],
    ["rules tv\nspin 1 4.1", 2, "question 1 of round 1 comes first"],
    ["rules tv\ndance", 2, 'no line starts with "dance"'],
    [`${BOARD}question - - -`, 3, "still has spins"],
    [`${BOARD}order 2 1 3`, 3, "1 2 3 would do"],
    [`${BOARD}order 1 2`, 3, "would do"],
    [`${BOARD}spin 2 4.1`, 3, "not seat 2's turn"],
    [`${BOARD}spin 4 4.1`, 3, "no seat 4"],
    [`${BOARD}spin 1 19.1`, 3, "no 19.1"],
    [`${BOARD}spin 1 4.4`, 3, "no 4.4"],
    [`${BOARD}spin 1`, 3, "give the square"],
    [`${BOARD}spin 1 10.1`, 3, "give its value"],
    [`${BOARD}spin 1 4.1=5`, 3, "no prize"],
    [`${BOARD}spin 1 4.1 5.1`, 3, "no move"],
    [`${BOARD}spin 1 12.3`, 3, "is a move"],
    [`${BOARD}spin 1 12.3 5.1`, 3, "to square 4, not 5"],
    [`${BOARD}spin 1 6.2 6.1`, 3, "cannot reach"],
    [`${BOARD}spin 1 15.2 lose-whammy`, 3, "no Whammy to lose"],
    [`${BOARD}spin 1 4.1 cash`, 3, "offers no pick"],
    [`${BOARD}spin 1 10.1=5 cash`, 3, "no prize left shows"],
    [`${BOARD}pass 1\nspin 2 15.2`, 4, "add the pick"],
    [`${BOARD}pass 1 to 2`, 3, "highest score"],
    [`${BOARD}stop 1`, 3, "last player"],
    [`${BOARD}correct 1 luck=3`, 3, "has no place here"],
    [`${BOARD}trim spins=0,0,0\norder 1 2 3\nspin 1 4.1`, 5, "already over"],
  ])("%j", (text, line, cause) => {
    expect(replay(text)).toEqual({ line, error: expect.stringContaining(cause) });
  });
});

it("reads a sheet as people type it", () => {
  const { rules, position } = replay(
    'Rules tv  # the usual\r\n\r\nposition round = 2 scores=100, 200, 300 earned=2,2,2 whammies=0,1,0\r\n\tSPIN 1 10.1=99 "No. #1 fan" # a prize',
  );
  expect(summarize(rules, position).players[0].score).toBe(199);
  expect(position.players[0].prizes).toEqual([{ name: "No. #1 fan", value: 99 }]);
});

it("settles a tie by the lot, or else by seat", () => {
  const tied = "rules chat\nposition round=2 scores=5,5,9 earned=3,1,1 whammies=0,0,0\n";
  expect([replay(tied).position.order, replay(`${tied}order 2 1 3`).position.order]).toEqual([
    [1, 2, 3],
    [2, 1, 3],
  ]);
});

it("writes any name so that it reads back the same", () => {
  const name = fc.oneof(
    fc.stringMatching(/^[a,#"\\ =]{1,6}$/),
    fc.string({ unit: "grapheme", minLength: 1 }),
  );
  fc.assert(
    fc.property(fc.tuple(name, name, name), (names) => {
      const { position } = replay(writeSheet({ rules: "tv", ties: "seat", names }, []));
      expect(position.players.map((player) => player.name)).toEqual(names);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("answers any mangled sheet with a position or a line", () => {
  const sheet = `${BOARD}spin 1 6.2 10.1=5 "Kite"\npass 1 to 3\nspin 2 15.2 cash\ncorrect 2 score=4\ntrim spins=1,1,1 questions=4,4\n`;
  const edit = fc.tuple(fc.nat(sheet.length), fc.nat(3), fc.stringMatching(/^[0-9=,."# \n]{0,3}$/));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const result = replay(
        edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sheet),
      );
      expect(result.position?.step ?? result.line).toBeTruthy();
    }),
    { seed: 2, numRuns: 500 },
  );
});
