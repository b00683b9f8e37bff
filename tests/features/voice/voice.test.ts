import { describe, expect, it } from "vitest";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, PLAYERS, stage } from "../../support/stage.ts";

const MS_PER_LETTER = 70;

/** A show with a voice that takes as long as a person would. Each line is kept with the game as it then stood. */
async function spokenShow(settings = { autoHost: true, multipleChoice: true }) {
  const clock = fakeClock();
  const lines = [];
  const speaker = (text, _, done) => {
    const line = { text, game: on.game(), scan: on.show.publicView().room.scan, ended: null };
    lines.push(line);
    const stop = clock.after(text.length * MS_PER_LETTER, () => {
      line.ended = "whole";
      done();
    });
    return () => {
      line.ended ??= "cut";
      stop();
    };
  };
  const on = await stage({ clock, speaker, settings, rules: "quick" });
  const until = (step) => clock.runUntil(() => on.game().step === step);
  const tap = (seat, button) => on.must({ type: "button", seat, button });
  return { ...on, lines, until, tap, said: () => lines.map(({ text }) => text) };
}

describe("with no host", () => {
  it("speaks every line of a game to its end, and gives no answer away", async () => {
    const on = await spokenShow();
    on.must({ type: "new-game", players: PLAYERS.map((name) => ({ name, computer: {} })) });
    on.until("over");
    on.clock.advance(14_000);
    expect(on.lines.filter(({ ended }) => ended !== "whole")).toEqual([]);
    expect(on.said()[0]).toBe("Round 1! Playing: Ann, Bo, and Cy.");
    expect(on.said().at(-1)).toMatch(/wins? with .*Ann .*Bo .*Cy /);
    const reveals = on.lines.filter(({ text }) => text.includes("The answer is"));
    expect(reveals.length).toBeGreaterThan(3);
    expect(reveals.every(({ game }) => game.question.reveal)).toBe(true);
    for (const { text, game } of on.lines.filter(({ game }) => !game.question?.reveal))
      if (text.includes("right r"))
        expect(game.question.choices.every((choice) => text.includes(choice))).toBe(true);
  });

  it("opens the buzzers when the question has been read, and says nothing over them", async () => {
    const on = await spokenShow();
    on.must({ type: "new-game", players: PLAYERS });
    on.until("buzzing");
    expect(on.lines.at(-1)).toMatchObject({
      text: expect.stringMatching(/^Question 1 of .*q0q/),
      ended: "whole",
    });
    expect(on.runner.game().held).toBe(false);
  });

  it("names each choice as it lights, and runs the clock only when all three have been heard", async () => {
    const on = await spokenShow();
    on.must({ type: "new-game", players: PLAYERS });
    on.until("picking");
    const { totalMs } = on.game().deadline;
    const options = () => on.lines.filter(({ scan }) => scan);
    on.clock.runUntil(() => options()[2]?.ended);
    const { choices } = on.game().question;
    expect(options().map(({ text, scan, ended }) => [text, scan.choice, ended])).toEqual(
      choices.map((choice, index) => [`${index + 1}: ${choice}.`, index + 1, "whole"]),
    );
    expect(on.game().deadline.leftMs).toBeGreaterThan(totalMs - 200);
    on.until("picked");
  });

  it("takes a press while its choice is still being spoken", async () => {
    const on = await spokenShow();
    on.must({ type: "new-game", players: PLAYERS });
    on.until("picking");
    on.clock.runUntil(() => on.lines.at(-1).scan?.choice === 2);
    on.tap(3, "buzzer");
    expect(on.position().question.picks).toEqual([{ seat: 3, choice: 2 }]);
  });

  it("lets a player start their spin before their line is out", async () => {
    const on = await spokenShow();
    on.must({ type: "new-game", players: PLAYERS });
    on.until("buzzing");
    on.must({ type: "correct", seat: 2, earned: 3 });
    goTo(on, "deciding");
    const line = on.lines.at(-1);
    expect(line.text).toBe("Bo, your turn, with 3 earned. Spin, or pass?");
    on.clock.advance(600);
    on.tap(2, "stop");
    on.clock.advance(500);
    expect([on.game().step, line.ended, on.runner.game().held]).toEqual(["spinning", "cut", false]);
  });
});

describe("with a host", () => {
  it("reads the choices in one line, and only then starts their time", async () => {
    const on = await spokenShow({});
    on.must({ type: "new-game", players: PLAYERS });
    goTo(on, "picking");
    const { choices } = on.game().question;
    expect(on.said().at(-1)).toContain(`pick one. 1: ${choices[0]}. 2: ${choices[1]}. 3: ${choices[2]}.`);
    on.clock.runUntil(() => on.lines.at(-1).ended);
    expect(on.game().deadline.leftMs).toBe(on.game().deadline.totalMs);
    on.clock.advance(1000);
    expect(on.game().deadline.leftMs).toBe(on.game().deadline.totalMs - 1000);
  });

  it("breaks off the answer at an undo, and says the step again after a pause", async () => {
    const on = await spokenShow({});
    on.must({ type: "new-game", players: PLAYERS });
    goTo(on, "revealed");
    on.must("undo");
    expect(on.lines.at(-1)).toMatchObject({ text: expect.stringContaining("The answer is"), ended: "cut" });
    goTo(on, "reading");
    for (const command of ["pause", "resume"]) on.must(command);
    const [question, paused, again] = on.said().slice(-3);
    expect([paused, again]).toEqual(["The game is paused.", question]);
  });
});
