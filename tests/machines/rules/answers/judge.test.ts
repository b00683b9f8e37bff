import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isNearMiss, isRightAnswer, meantOption } from "../../../../machines/rules/answers/judge.ts";
import { goTo, PLAYERS, stage } from "../../../support/stage.ts";

const sample = (name) => readFileSync(join(import.meta.dirname, name), "utf8");

const CASES = [
  ...JSON.parse(sample("typed-answers.json")),
  ...sample("typed-answers.txt")
    .split("\n")
    .filter((line) => /^[^#]/.test(line))
    .map((line) => {
      const [question, answer, typed, verdict, wrong] = line.split(" | ");
      return { question, answer, typed, right: verdict === "+", wrong: wrong?.split(", ") ?? [] };
    }),
];

describe("a typed answer", () => {
  it.each([
    ["the  BEATLES!", "Beatles", true],
    ["sao paulo", "São Paulo", true],
    ["Jupitre", "Jupiter", true],
    ["missisipi", "Mississippi", true],
    ["eight", "8", true],
    ["1000", "1,000", true],
    ["henry viii", "Henry VIII", true],
    ["<a href>", "<a href>", true],
    ["東京", "東京", true],
    ["1946", "1945", false],
    ["Apollo 12", "Apollo 11", false],
    ["Henry VII", "Henry VIII", false],
    ["5", "-5", false],
    ["1.5", "15", false],
    ["cat", "bat", false],
    ["Vitamin C", "Vitamin A", false],
    ["C", "C++", false],
    ["Austria", "Australia", false],
    ["", "+", false],
    ["newzealand", "New Zealand", true],
    ["South America", "North America", false],
    ["West Germany", "East Germany", false],
    ["Exothermic", "Endothermic", false],
    ["yes", "True", true],
    ["n", "True", false],
  ])("%j for %j is %s", (typed, answer, right) => {
    expect(isRightAnswer(typed, { answer, wrong: ["something else"] })).toBe(right);
  });

  it.each([
    ["Who thought of relativity?", "Albert Einstein", "einstien", true],
    ["Which physicist thought of relativity?", "Albert Einstein", "Einstein", true],
    ["Who thought of relativity?", "Albert Einstein", "Albert", false],
    ["Which country has Pyongyang?", "North Korea", "Korea", false],
    ["Which ocean is the largest?", "Pacific", "the Pacific Ocean", true],
    ["Which ocean is the largest?", "Pacific Ocean", "pacific", true],
    ["Which ocean is the largest?", "Pacific Ocean", "ocean", false],
  ])("to %j, for %j: %j is %s", (question, answer, typed, right) => {
    expect(isRightAnswer(typed, { question, answer, wrong: ["Isaac Newton"] })).toBe(right);
  });

  it("is wrong when it is as near to a wrong answer", () => {
    expect(isRightAnswer("Zambia", { answer: "Gambia", wrong: ["Zambia"] })).toBe(false);
    expect(meantOption("Nambia", ["Gambia", "Zambia"])).toBe(null);
  });
});

describe("the model-labelled cases", () => {
  const misjudged = (right) =>
    CASES.filter((one) => one.right === right && isRightAnswer(one.typed, one) !== right);

  it("no wrong one is ruled right", () => {
    expect(CASES.filter(({ right }) => !right).length).toBeGreaterThan(100);
    expect(misjudged(false)).toEqual([]);
  });

  it("every right one is ruled right, but for a few, half of them flagged as near misses", () => {
    expect(misjudged(true).map((one) => [one.typed, isNearMiss(one.typed, one)])).toEqual([
      ["photosinthesis", true],
      ["Alexander Bell", true],
      ["Thomas Alva Edison", true],
      ["Colombus", true],
      ["deoxyribonucleic acid", false],
      ["Bb", false],
      ["100 degrees", true],
      ["N", false],
      ["S. Korea", true],
      ["1e6", false],
      ["10^3", false],
      ["cactuses", false],
    ]);
  });
});

it("an accepted answer is right, with the same allowances", () => {
  const question = { answer: "Myanmar", wrong: ["Laos"], accepted: ["Burma"] };
  expect(["Burma", "is it brma?", "Laos"].map((typed) => isRightAnswer(typed, question))).toEqual([
    true,
    true,
    false,
  ]);
});

it.each([
  ["Jupitor", "Jupiter", true],
  ["Burma", "Myanmar (Burma)", true],
  ["whale", "Blue whale", true],
  ["44", "44 BC", true],
  ["Jupiter", "Jupiter", false],
  ["Saturn", "Jupiter", false],
  ["1946", "1945", false],
  ["Zambia", "Gambia", false],
])("%j for %j is a near miss: %s", (typed, answer, near) => {
  expect(isNearMiss(typed, { answer, wrong: ["Zambia"] })).toBe(near);
});

it("any text is right for itself, and no text throws", () => {
  const pieces = fc.constantFrom(
    ..."a A the one half and point ( ) \\( \\) \\frac { } $$ ^ - . , / 0 12 % x İ ß 东 ' ?".split(" "),
    " ",
  );
  const text = fc.array(pieces, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (answer, typed) => {
      fc.pre(answer.trim() === answer);
      const question = { question: typed, answer };
      expect(isRightAnswer(answer, question)).toBe(true);
      expect(isRightAnswer(typed, question) && isNearMiss(typed, question)).toBe(false);
    }),
    { seed: 1, numRuns: 400 },
  );
});

describe("in a game", () => {
  async function answered(question, text) {
    const on = await stage({ questions: Array(20).fill({ question: "Which?", ...question }) });
    on.must({ type: "new-game", players: PLAYERS });
    goTo(on, "buzzing");
    on.must({ type: "button", seat: 1, button: "buzzer" });
    on.clock.advance(400);
    on.must({ type: "answer", seat: 1, text });
    return { ...on, secret: () => on.show.hostView().secret, first: () => on.game().question.choices[0] };
  }
  const MYANMAR = { answer: "Myanmar", wrong: ["Laos", "Nepal"], accepted: ["Burma"] };

  it("an accepted answer is listed as the bank's own", async () => {
    const on = await answered(MYANMAR, "burma");
    on.must("judge");
    expect([on.secret().verdict, on.secret().nearMiss, on.first()]).toEqual(["right", false, "Myanmar"]);
  });

  it("a near miss is flagged to the host alone, and once allowed is listed in the bank's spelling", async () => {
    const on = await answered(MYANMAR, "Myanmer");
    expect(on.secret().nearMiss).toBe(true);
    on.must("judge");
    expect(on.secret()).toMatchObject({ verdict: "wrong", nearMiss: true });
    expect(JSON.stringify(on.show.publicView())).not.toContain("nearMiss");
    on.must({ type: "judge", right: true });
    expect(on.secret()).toMatchObject({ verdict: "right", nearMiss: false });
    expect(on.game().question.choices.toSorted()).toEqual(["Laos", "Myanmar", "Nepal"]);
    expect(on.first()).toBe("Myanmar");
  });

  it.each([
    ["Co", "right", "Co"],
    ["CO", "wrong", "CO"],
    ["co", "wrong", "CO"],
  ])("where case alone parts two choices, %s is %s", async (typed, verdict, listed) => {
    const on = await answered({ answer: "Co", wrong: ["CO", "Cb"] }, typed);
    on.must("judge");
    expect([on.secret().verdict, on.first()]).toEqual([verdict, listed]);
    expect(on.game().question.choices.toSorted()).toEqual(["CO", "Cb", "Co"]);
  });
});
