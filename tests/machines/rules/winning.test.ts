import { describe, expect, test } from "vitest";
import { summarize } from "../../../machines/rules/summary.ts";
import { crown } from "../../../machines/rules/winning.ts";
import { at, played, rulesNamed } from "./sheet.ts";

const ending = (scores, rules = "tv", whammies = "0,0,0") =>
  played(at({ round: 2, scores, earned: "0,0,0", whammies }), rules);

describe("winners", () => {
  test("the highest score wins, and tied players all do, even at 0", () => {
    expect(ending("100,900,500").winners).toEqual([2]);
    expect(ending("900,100,900").winners).toEqual([1, 3]);
    expect(ending("0,0,0", "tv", "0,4,0").winners).toEqual([1, 3]);
  });

  test("nobody has won, or is paid, before the end", () => {
    const { rules, position } = played(at({ round: 2, scores: "0,0,6525" }), "chat");
    expect(summarize(rules, position)).toStrictEqual({
      phase: "board",
      round: 2,
      turn: 1,
      players: [2, 3, 4].map((earned) => ({
        score: earned === 4 ? 6525 : 0,
        earned,
        passed: 0,
        whammies: 0,
      })),
      winners: [],
    });
  });
});

describe("the chat payout", () => {
  test.each([
    [0, 5000],
    [5999, 5000],
    [6000, 6000],
    [12_999, 12_000],
  ])("$%i pays %i satoshis", (score, sats) => {
    expect(ending(`0,${score},0`, "chat").sats).toBe(sats);
  });

  test("is nothing with no winner, and absent from other rulesets", () => {
    expect(played(`${at({ earned: "1,0,0", whammies: "3,4,4" })}\nspin 1 1.2`, "chat").sats).toBe(0);
    expect(ending("0,9000,0")).not.toHaveProperty("sats");
  });
});

describe("champions", () => {
  test.each([
    ["a first win", "tv", null, 8000, { wins: 1, total: 8000, retired: false }],
    ["a fourth win", "tv", { wins: 3, total: 10 }, 5, { wins: 4, total: 15, retired: false }],
    ["a fifth win retires", "tv", { wins: 4, total: 10 }, 5, { wins: 5, total: 15, retired: true }],
    ["reaching the cap does not", "tv", { wins: 1, total: 49_999 }, 1, { total: 50_000, retired: false }],
    ["passing it does", "tv", { wins: 1, total: 50_000 }, 1, { total: 50_001, retired: true }],
    ["no more than the limit is kept", "tv", null, 110_237, { total: 75_000, retired: true }],
    ["1983 has a lower cap", "tv-1983", null, 25_001, { total: 25_001, retired: true }],
    ["and a lower limit", "tv-1983", null, 110_237, { total: 50_000, retired: true }],
  ])("%s", (_, rules, reign, score, crowned) => {
    expect(crown(rulesNamed(rules).champions, { reign, score })).toMatchObject(crowned);
  });

  test("with no cap or limit, a champion keeps all and plays on", () => {
    const crowned = crown({ wins: 5, cap: null, limit: null }, { reign: null, score: 110_237 });
    expect(crowned).toEqual({ wins: 1, total: 110_237, retired: false });
  });

  test("chat and classroom have none", () => {
    expect(["chat", "classroom"].map((name) => rulesNamed(name).champions)).toEqual([null, null]);
  });
});
