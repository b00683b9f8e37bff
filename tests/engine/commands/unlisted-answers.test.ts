import { describe, expect, it } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo, PLAYERS, stage } from "../../support/stage.ts";

async function buzzed([answer, ...wrong], settings = {}, disk = memoryDisk()) {
  const questions = Array(20).fill({ question: "Which?", answer, wrong });
  const on = await stage({ questions, settings, disk });
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.clock.advance(0);
  return on;
}

describe("a wrong, unlisted answer typed in lower case looks like the other choices", () => {
  it.each([
    [["Mars", "Venus", "Saturn"], "pluto", "Pluto"],
    [["Mars", "Venus", "Saturn"], "PLUTO!", "Pluto"],
    [["Mars", "Venus", "Saturn"], "alpha  centauri.", "Alpha Centauri"],
    [["Abraham Lincoln", "John Adams", "Joan of Arc"], "catherine of aragon", "Catherine of Aragon"],
    [["Carbon dioxide", "Oxygen", "Water vapour"], "carbon monoxide", "Carbon monoxide"],
    [["Carbon dioxide", "Oxygen", "Water vapour"], "Vitamin D", "Vitamin D"],
    [["Ägypten", "Peru", "Chile"], "österreich", "Österreich"],
    [["NASA", "ESA", "JAXA"], "isro", "ISRO"],
    [["Google", "Apple", "Sony"], "IBM", "IBM"],
    [["Google", "Apple", "Sony"], "eBay", "eBay"],
    [["Fe", "Au", "Ag"], "cu", "Cu"],
    [["noun", "verb", "adverb"], "Pronoun", "pronoun"],
    [["12 cm", "14 cm", "16 cm"], "18 cm", "18 cm"],
    [["It melts.", "It boils.", "It burns."], "it freezes", "It freezes."],
    [["東京", "大阪", "京都"], "奈良", "奈良"],
  ])("beside %j, %j is shown as %j", async (listed, text, shown) => {
    const on = await buzzed(listed);
    on.must({ type: "judge", text });
    expect(on.game().question.choices[0]).toBe(shown);
  });

  it("and so does one that the host marks right", async () => {
    const on = await buzzed(["Mars", "Venus", "Saturn"]);
    on.must({ type: "judge", text: "the red planet", right: true });
    expect(on.game().question.choices[0]).toBe("The Red Planet");
  });
});

describe("with no host, a phone types an insult as its answer", () => {
  const PLANETS = ["Mars", "Venus", "Saturn"];
  async function typed(text, settings = { autoHost: true }, disk = memoryDisk()) {
    const on = await buzzed(PLANETS, settings, disk);
    const seen = [];
    on.show.changed.listen(() => seen.push(on.show.publicView(), on.show.phoneView("other")));
    await on.show.send({ role: "phone", id: "rude", seat: 2 }, { type: "answer", seat: 2, text });
    if (settings.autoHost) on.clock.advance(1000);
    else on.must("judge");
    return { ...on, seen };
  }

  it.each([{ autoHost: true }, { multipleChoice: true }])("it is never shown, with %j", async (settings) => {
    const on = await typed("mr smith smells", settings);
    expect(on.game().question).toMatchObject({ answered: false, withheld: true, toPick: [1, 3] });
    expect(on.game().question.choices).toEqual(on.position().question.dealt.map(({ text }) => text));
    goTo(on, "revealed");
    expect(on.game().question.reveal.seats[1].outcome).toBe("buzz-wrong");
    expect(JSON.stringify(on.seen)).not.toMatch(/smells/i);
  });

  it("nor after a restart, but the host may still overrule", async () => {
    const disk = memoryDisk();
    await (await typed("mr smith smells", undefined, disk)).show.close();
    const on = await stage({ disk });
    expect(on.game().question).toMatchObject({ answered: false, withheld: true });
    on.must("resume");
    on.must({ type: "judge", text: "Mars" });
    expect(on.game().question).toMatchObject({ answered: true, withheld: false });
  });

  it.each([
    ["satrun", "Saturn"],
    ["mars", "Mars"],
  ])("a listed answer such as %s is shown as the bank spells it", async (text, shown) => {
    const { question } = (await typed(text)).game();
    expect([question.answered, question.choices[0]]).toEqual([true, shown]);
  });
});
