import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished, vi } from "vitest";
import { ircChannel } from "../../../src/features/chat/irc.ts";
import { program } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";

const JOINED = ":bigboard!b@test JOIN #game";

/** A server that answers the bot's JOIN with these lines. Like Twitch, it sends notices only to those who ask. */
async function joinAt(answers) {
  const server = createServer((socket) => {
    let wantsNotices = false;
    const say = (line) => socket.write(`${line}\r\n`);
    createInterface(socket)
      .on("error", () => {})
      .on("line", (line) => {
        if (line.startsWith("CAP LS")) say(":irc.test CAP * LS :twitch.tv/commands");
        if (line.startsWith("CAP REQ")) {
          wantsNotices = true;
          say(":irc.test CAP * ACK :twitch.tv/commands");
        }
        if (line === "CAP END") say(":irc.test 001 bigboard :Welcome");
        if (line.startsWith("JOIN"))
          for (const answer of answers) if (wantsNotices || !answer.includes("NOTICE")) say(answer);
        if (line.startsWith("QUIT")) socket.end();
      });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const [reports, news] = [[], []];
  const channel = ircChannel({
    ...{ host: "127.0.0.1", port: server.address().port, tls: false, channel: "#game", nick: "bigboard" },
    ...{ words: program, clock: fakeClock(), speed: 1, report: (line) => reports.push(line) },
  });
  channel.news.listen((item) => news.push(item));
  onTestFinished(() => {
    channel.close();
    server.close();
  });
  return { reports, news, failure: channel.connect().catch((error) => error.message) };
}

it.each([
  [":irc.test 477 bigboard #game :You need a registered nick to join", "You need a registered nick to join"],
  [":irc.test 489 bigboard #game :TLS is required", "TLS is required"],
  [":tmi.twitch.tv NOTICE #game :This channel has been suspended.", "This channel has been suspended"],
])("gives the cause when the server answers %j", async (answer, cause) => {
  const { failure } = await joinAt([answer]);
  expect(await failure).toContain(`: ${cause}. Check`);
});

it("reports once why lines are dropped, takes no notice from a person for it, and hears /me", async () => {
  const dropped = ":tmi.twitch.tv NOTICE #game :This room is in followers-only mode.";
  const { reports, news } = await joinAt([
    JOINED,
    dropped,
    dropped,
    ":troll!t@test NOTICE #game :Your bot is banned",
    ":ann!a@test PRIVMSG #game :\u0001ACTION STOP\u0001",
  ]);
  await vi.waitFor(() => expect(news).toContainEqual({ kind: "said", nick: "ann", text: "STOP" }), 60_000);
  expect(reports.slice(1)).toEqual([
    expect.stringMatching(/#game.*: This room is in followers-only mode\.$/),
  ]);
});
