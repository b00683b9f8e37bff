import { expect, test } from "vitest";
import { memoryDisk } from "../../src/engine/store/disk.ts";
import { chatBot } from "../../src/features/chat/bot.ts";
import { asksFor, hear } from "../../src/features/chat/hearing.ts";
import { loadRuleset, shippedRulesetNames } from "../../src/formats/rulesets/load.ts";
import { LANGUAGES, languageAmong } from "../../src/protocol/languages.ts";
import { signal } from "../../src/system/signal.ts";
import { amountText } from "../../src/words/amounts.ts";
import { program as english } from "../../src/words/en/program.ts";
import { faceLabel } from "../../src/words/face-label.ts";
import { grammarOf } from "../../src/words/grammar.ts";
import { openSpeech } from "../../src/words/speech.ts";
import { goTo, landOn, stage, toTheBoard } from "../support/stage.ts";
import { TRANSLATED, textsOf } from "./texts.ts";

const speakIn = (on, language) => on.show.send({ role: "host" }, { type: "settings", language });
const ONLY_ENGLISH = /(?<![\p{L}/-])(?:the|and|is|of|with|your?|not|this|that|from|for|it)(?![\p{L}-])/iu;

test.each(TRANSLATED)("%s has no English sentence", (language) => {
  const isEnglish = ({ text }) => ONLY_ENGLISH.test(text.replace("Press Your Luck", ""));
  expect(textsOf("en").filter(isEnglish).length).toBeGreaterThan(500);
  expect(textsOf(language).filter(isEnglish)).toEqual([]);
});

test.each(LANGUAGES)(
  "in %s, chat hears every command that it names, and a Whammy takes its new name",
  async (language) => {
    const { words, nameWhammy } = await openSpeech(language);
    const named = textsOf(language)
      .filter(({ file }) => file.endsWith("chat.ts"))
      .flatMap(({ text }) => text.match(/!\p{L}+/gu) ?? []);
    const isHeard = (typed) =>
      Object.keys(words.hearing.commands).some((what) => asksFor(words, hear(typed, "bot"), what)) ||
      Object.values(words.hearing.rewards).some((reward) => reward.test(typed.slice(1)));
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((typed) => !isHeard(typed))).toEqual([]);

    nameWhammy("Troll", "");
    const said = [
      words.show.whammies(3),
      words.calls.whammyAntics("Ann", "5"),
      words.chat.standing("Ann", "5", 1, 2),
    ];
    for (const line of said.flat()) expect(line).toMatch(/^(?!.*Whamm).*Troll/);
  },
);

test("every prize and title that we ship has a word to translate", () => {
  const shipped = shippedRulesetNames().map((name) => loadRuleset(name));
  const prizes = shipped.flatMap(({ rounds }) =>
    rounds.flatMap((round) => round.prizes.map(({ name }) => name)),
  );
  expect(new Set(Object.keys(english.show.prizes))).toEqual(new Set(prizes));
  expect(new Set(Object.keys(english.ruleset.titles))).toEqual(new Set(shipped.map(({ title }) => title)));
});

test("numbers, plurals and lists are the language's own, and a user's names stay", async () => {
  const { words } = await openSpeech("de");
  expect(["$", "points", "Taler"].map((unit) => amountText(words, 1500, unit))).toEqual([
    "1.500\u00a0$",
    "1.500 Punkte",
    "1.500 Taler",
  ]);
  const label = (name) => faceLabel(words, { kind: "prize", name, value: 1 }, "points");
  expect(["Hot tub", "Our mug", "constructor"].map(label)).toEqual([
    "Whirlpool (1 Punkt)",
    "Our mug (1 Punkt)",
    "constructor (1 Punkt)",
  ]);
  expect([grammarOf("fr").plural(0, "# tour", "# tours"), grammarOf("es").and(["Ana", "Inés"])]).toEqual([
    "0 tour",
    "Ana e Inés",
  ]);
  expect([["it", "de-AT", "en"], ["it"], []].map(languageAmong)).toEqual(["de", "en", "en"]);
});

test("refusals, notices, team names and chat follow the setting at once, and it is kept", async () => {
  const disk = memoryDisk();
  const on = await stage({ disk });
  const [news, lines] = [signal(), []];
  chatBot(on.show.port, { channel: { news, say: (line) => lines.push(line), nick: () => "bot" }, hold() {} });
  on.must({ type: "deal-class", className: "7B", list: "Ann\nBo", teams: 2 });
  const said = ({ send, must, show }) => [
    send({ type: "pause" }).error,
    show.hostView().rig.message.slice(0, 8),
    show.hostView().rulesets.list.find(({ name }) => name === "quick").title,
    must({ type: "show-class", className: "7B" }).teams[1].name,
  ];
  expect(said(on)).toEqual([english.game.noGame, "Playing ", "Quick game", "Foxes"]);

  await speakIn(on, "de");
  const german = ["Es läuft kein Spiel. Starte zuerst eins.", "Gespielt", "Schnelles Spiel", "Füchse"];
  expect(said(on)).toEqual(german);
  expect(on.send({ type: "settings", volume: 7 }).error).toContain("Zu groß");
  news.send({ kind: "up" });
  news.send({ kind: "said", nick: "ann", text: "!mitspielen" });
  on.clock.advance(5000);
  expect(lines.join()).toContain("Dabei: ann.");
  on.must({ type: "deal-class", className: "7B", teams: 2, list: "Cy\nDi" });
  expect(disk.read("classes.json")).toContain("Foxes");

  await on.show.close();
  const again = await stage({ disk });
  expect(said(again)).toEqual(german);
  await Promise.all([speakIn(again, "en"), speakIn(again, "de"), speakIn(again, "en")]);
  expect(said(again)[0]).toBe(english.game.noGame);
});

test.each(TRANSLATED)(
  "a game in %s has the same view, score sheet and journal as in English",
  async (language) => {
    async function played(settings) {
      const on = await stage({ settings });
      toTheBoard(on, [1, 0, 0]);
      const { board } = on.game();
      const square = board.findIndex((faces) => faces.some(({ kind }) => kind === "prize"));
      landOn(on, square + 1, 1 + board[square].findIndex(({ kind }) => kind === "prize"));
      goTo(on, "over");
      const [{ id }] = on.must("list-games").games;
      const files = on.disk.list("games").map((name) => on.disk.read(`games/${name}`));
      return JSON.stringify([on.game(), on.must({ type: "game-sheet", game: id }), files]);
    }
    const inEnglish = await played({});
    expect(inEnglish).toMatch(/rules tv.*spin 1/);
    expect(await played({ language })).toBe(inEnglish);
  },
);
