import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chatBot } from "../../../src/features/chat/bot.ts";
import { commandFor, hear, meansStop } from "../../../src/features/chat/hearing.ts";
import { linesOf } from "../../../src/features/chat/outbox.ts";
import { signal } from "../../../src/system/signal.ts";
import { program } from "../../../src/words/en/program.ts";
import { goTo, landOn, stage } from "../../support/stage.ts";
import { replyTo, SUMS } from "./player.ts";

const NICKS = ["ann", "bo", "cy"];

async function channel({ seats, ...options } = {}) {
  const on = await stage({ rules: "chat", questions: SUMS, settings: { autoHost: true }, ...options });
  const [news, sent, lines] = [signal(), signal(), []];
  const say = (line) => {
    lines.push({ line, at: on.clock.now() });
    sent.send(line);
  };
  chatBot(on.show.port, { channel: { news, say, nick: () => "bigboard" }, hold: on.show.hold, seats });
  news.send({ kind: "up" });
  const type = (nick, text) => news.send({ kind: "said", nick, text });
  return {
    ...on,
    news,
    lines,
    type,
    text: () => lines.map(({ line }) => line).join("\n"),
    /** Runs until the step has been announced and its time is running. */
    until: (step) => on.clock.runUntil(() => on.game()?.step === step && !on.runner.game().held),
    seat(nicks = NICKS) {
      for (const nick of nicks) type(nick, "!join");
    },
    playAs(nick, memory = {}) {
      sent.listen((line) => {
        const reply = replyTo(line, nick, memory);
        if (reply) on.clock.after(10, () => type(nick, reply));
      });
    },
  };
}

it("keeps within IRC's and Twitch's rates through a brisk game and a noisy crowd", async () => {
  const on = await channel();
  for (const nick of NICKS) on.playAs(nick, { buzzes: nick === "ann" });
  const heckle = () => {
    on.type("troll", "!help");
    on.clock.after(400, heckle);
  };
  heckle();
  on.seat();
  on.until("over");
  const times = on.lines.map(({ at }) => at);
  const shortest = (count) => Math.min(...times.slice(count).map((time, index) => time - times[index]));
  expect(shortest(1)).toBeGreaterThan(1000);
  expect(shortest(5)).toBeGreaterThanOrEqual(3990);
  expect(shortest(19)).toBeGreaterThan(30_000);
  expect(on.lines.filter(({ line }, index) => line === on.lines[index - 1]?.line)).toEqual([]);
  expect(on.text()).toContain(`mBTC (${on.game().sats} sats)`);
  expect(on.show.hostView().log[0].outcomes).toEqual(["buzz-right", "right", "right"]);
});

it("answers the same request three times running, and never with the line before", async () => {
  const on = await channel();
  for (let asked = 0; asked < 3; asked++) {
    on.clock.advance(5000);
    on.type("ann", "!score");
  }
  const [invitation] = on.lines;
  expect(on.lines.map(({ line }) => line.replace(invitation.line, ""))).toEqual(["", " «", "", " «"]);
});

it("starts a timer only once its line is sent", async () => {
  const on = await channel();
  on.seat();
  on.until("buzzing");
  on.type("bo", "!BUZZ");
  on.clock.runUntil(() => on.game().step === "picking");
  const asked = on.lines.find(({ line }) => line.includes("bo buzzed first"));
  expect(asked.at).toBeGreaterThan(on.lines.find(({ line }) => line.includes("Buzzers are open")).at + 1000);
  expect(on.clock.now() - asked.at).toBeCloseTo(20_000);
});

it("stops the clock while the connection is down, and says the step again", async () => {
  const on = await channel();
  on.seat();
  on.until("buzzing");
  on.clock.advance(4000);
  on.news.send({ kind: "down" });
  on.clock.advance(300_000);
  on.news.send({ kind: "up" });
  expect([on.game().step, on.lines.at(-1).line]).toEqual(["buzzing", "» Buzzers are open: !buzz (6 s)"]);
});

it("follows a change of nick, and ignores those with no seat", async () => {
  const on = await channel();
  on.seat();
  on.until("buzzing");
  on.news.send({ kind: "renamed", nick: "Cy", to: "cyril" });
  for (const nick of ["cy", "stranger"]) on.type(nick, "!buzz");
  on.clock.advance(500);
  expect(on.game().step).toBe("buzzing");
  on.type("CYRIL", "!buzz");
  on.clock.advance(0);
  expect(on.game().question.buzzer).toBe(3);
});

it("does not wait out the clock of a player who has left", async () => {
  const on = await channel();
  on.seat();
  on.until("picking");
  on.news.send({ kind: "left", nick: "cy" });
  on.type("ann", "1");
  on.type("bo", "!pick 2");
  on.clock.advance(2000);
  expect(on.game().step).toBe("picked");
});

it("keeps a player who typed !leave away until they !join", async () => {
  const on = await channel();
  on.seat();
  on.until("picking");
  for (const text of ["!leave", "1"]) on.type("cy", text);
  expect(on.game().question.picked).toEqual([]);
  for (const text of ["!join", "1"]) on.type("cy", text);
  expect(on.game().question.picked).toEqual([3]);
});

it("takes a nick that speaks for present, although it never saw it come back", async () => {
  const on = await channel();
  on.seat();
  on.until("picking");
  for (const nick of NICKS) on.news.send({ kind: "left", nick });
  for (const kind of ["down", "up"]) on.news.send({ kind });
  on.type("cy", "1");
  expect(on.game().question.picked).toEqual([3]);
});

it.each([[["!buzz 10"]], [["@bigboard !buzz", "bigboard: 10"]], [["@bo !buzz", "!buzz 10"]]])(
  "counts the answer in %j, and not a slower rival's",
  async ([first, second]) => {
    const on = await channel();
    on.seat();
    on.until("buzzing");
    on.type("ann", first);
    on.clock.advance(50);
    on.type("bo", "!buzz 30");
    if (second) on.type("ann", second);
    on.until("revealed");
    expect(on.text()).toContain("ann earns 3 spins.");
    expect(on.text().includes("Type your answer")).toBe(second !== undefined);

    on.until("buzzing");
    on.type("ann", "!buzz");
    on.until("answering");
    on.clock.advance(5000);
    expect(on.game().step).toBe("answering");
  },
);

it("makes a show of a Whammy and of a big win, and not of a small one", async () => {
  const on = await channel({ settings: {} });
  on.seat();
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 5 });
  on.must("next");
  const said = (square, face) => {
    landOn(on, square, face);
    on.until("landed");
    const { line } = on.lines.at(-1);
    on.must("next");
    return line;
  };
  const saysOneOf = (line, lines) => lines.some((flourish) => line.includes(flourish));
  expect(said(1, 2)).toContain(program.calls.emptyPockets("ann"));
  expect(said(4, 1)).toBe("» ann stops on $1,000! ann has $1,000.");
  expect(saysOneOf(said(5, 2), program.calls.cheers("ann", "$10,000"))).toBe(true);
  expect(saysOneOf(said(1, 2), program.calls.whammyAntics("ann", "$11,000"))).toBe(true);
});

it("lets the host overrule a typed answer, and offers the choices again", async () => {
  const on = await channel();
  on.seat();
  on.until("buzzing");
  on.type("ann", "!buzz");
  on.until("answering");
  on.type("ann", "half a score");
  on.until("picking");
  on.must({ type: "judge", right: true });
  on.until("revealed");
  expect(on.text().match(/\[1\] half a score/g)).toHaveLength(2);
  expect(on.text()).toContain("ann earns 3 spins.");
});

it("fills empty seats with computers, and starts the queue's game after this one", async () => {
  const on = await channel();
  on.seat(["ann"]);
  on.type("stranger", "!start");
  expect(on.game()).toBe(null);
  on.type("ann", "!start");
  expect(on.game().podiums.map(({ computer }) => computer)).toEqual([null, "casual", "casual"]);
  on.seat(["dee"]);
  on.until("over");
  on.until("intro");
  expect(on.game().podiums[0].name).toBe("dee");
});

it.each([1, 2, 6])("plays a whole game with %i seats, and queues the next to ask", async (seats) => {
  const on = await channel({ seats });
  const nicks = ["ann", "bo", "cy", "dee", "ed", "flo"].slice(0, seats);
  for (const nick of nicks) on.playAs(nick, { buzzes: nick === "ann" });
  on.seat([...nicks, "late"]);
  on.until("over");
  expect(on.game().podiums.map(({ name }) => name)).toEqual(nicks);
  expect(on.show.hostView().log[0].outcomes).toEqual(
    nicks.map((nick) => (nick === "ann" ? "buzz-right" : "right")),
  );
  on.until("intro");
  expect(on.game().podiums[0].name).toBe("late");
});

it("says what a trim has left out", async () => {
  const on = await channel();
  on.seat();
  on.until("ready");
  on.must({ type: "trim", questions: [2, 2] });
  on.until("reading");
  expect(on.text()).toContain(program.show.questionsCut(5));
});

it("explains a special square, and takes the pick, a pass and a hasty stop", async () => {
  const on = await channel({ settings: {} });
  on.seat();
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 4 });
  on.must("next");
  landOn(on, 1, 3, [{ square: 2, face: 1 }]);
  on.until("moving");
  expect(on.lines.at(-1).line).toMatch(/Move One! The light moves to the neighbour.*\[2\] \$500/);
  on.type("ann", "2 please");
  on.must("next");
  on.type("ann", "!pass @Cy");
  expect(on.game().players).toMatchObject([{ score: 500 }, { passed: 0 }, { passed: 3 }]);
  on.type("cy", "!spin");
  on.type("cy", "stop");
  const before = on.clock.now();
  on.clock.runUntil(() => on.game().spin);
  expect(on.clock.now() - before).toBeLessThan(15_000);
});

describe("hearing", () => {
  it.each([
    "stop",
    "STOOOP!!!",
    "no whammies, STOP",
    "!stop",
    "s t o p",
    "stahp",
    "stopstopstop",
    "ＳＴＯＰ",
    "@bigboard stop",
    "\u00034STOP\u000f",
  ])("%j stops the board", (text) => expect(meansStop(program, hear(text, "bigboard"))).toBe(true));

  it.each(["no whammies", "unstoppable", "stopwatch", "best op"])("%j does not", (text) =>
    expect(meansStop(program, hear(text, "bigboard"))).toBe(false),
  );

  it.each([
    [["Oslo", "Bern", "Rome"], "2", 2],
    [["Oslo", "Bern", "Rome"], "rome", 3],
    [["Oslo", "Bern", "Rome"], "hmm, hard one", undefined],
    [["Venus", "Earth", "Mars"], "3) Mars", 3],
    [["Venus", "Earth", "Mars"], "[2] earth", 2],
    [["Venus", "Earth", "Mars"], "I say 1", 1],
    [["Venus", "Earth", "Mars"], "I'll go with number 2, please", 2],
    [["Venus", "Earth", "Mars"], "i think it's mars", 3],
    [["Venus", "Earth", "Mars"], "BigBoard: Mars", 3],
    [["Venus", "Earth", "Mars"], "@bigboard ２", 2],
    [["Venus", "Earth", "Mars"], "@bo 2 is silly", undefined],
    [["Venus", "Earth", "Mars"], "1 moment", undefined],
    [["2 Unlimited", "U2", "Blur"], "2 Unlimited", 1],
    [["3", "1", "2"], "a hard one", undefined],
    [["3", "1", "2"], "1", 2],
    [["3", "1", "2"], "a", 1],
    [["True", "False"], "3", undefined],
  ])("among %j, %j picks %j", (choices, text, choice) => {
    const options = choices.map((_, index) => ({ command: { type: "pick", seat: 1, choice: index + 1 } }));
    const speaker = { seat: 1, prompt: { awaited: [1], options }, names: [], choices };
    expect(commandFor(program, hear(text, "bigboard"), speaker)?.choice).toBe(choice);
  });
});

it("never lets text become a command, overrun a line or get lost", () => {
  const piece = fc.oneof(
    fc.constantFrom("\r\nQUIT :bye", "/ban x", ".me", "\u0001ACTION", "\0", "東".repeat(200), " "),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const lines = linesOf(pieces.join(""));
      for (const line of lines) {
        expect(line).toMatch(/^» \P{Cc}+$/u);
        expect(Buffer.byteLength(line)).toBeLessThanOrEqual(350);
      }
      const bare = (text) => text.replace(/[\s\p{Cc}]/gu, "");
      expect(bare(lines.map((line) => line.slice(2)).join(""))).toBe(bare(pieces.join("")));
    }),
    { seed: 3, numRuns: 100 },
  );
});
