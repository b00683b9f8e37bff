import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import irc from "irc-framework";
import { expect, it, onTestFinished, vi } from "vitest";
import { runProgram, startProgram } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { replyTo, SUMS } from "./player.ts";

const PASSWORD = "open-sesame";
const PATIENCE = { timeout: 150_000 };

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** A real IRC server on loopback, with a password, and TLS by a certificate made for the test. */
async function ngircd() {
  const folder = scratchFolder();
  const [key, certificate, settings] = ["key.pem", "certificate.pem", "ngircd.conf"].map((name) =>
    join(folder, name),
  );
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  chmodSync(folder, 0o755);
  const [port, tlsPort] = await freePorts(2);
  writeFileSync(
    settings,
    `[Global]\nName=irc.test\nInfo=test\nListen=127.0.0.1\nPorts=${port}\nPassword=${PASSWORD}\nMotdPhrase=hello
     [Limits]\nMaxConnectionsIP=0\nMaxPenaltyTime=0\n[Options]\nDNS=no\nIdent=no\nPAM=no
     [SSL]\nCertFile=${certificate}\nKeyFile=${key}\nPorts=${tlsPort}\n`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const server = spawn("ngircd", ["--nodaemon", "--config", settings], { env });
  onTestFinished(() => server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (chunk) => (log += chunk));
  await vi.waitFor(() => expect(log).toContain(`:${tlsPort} `), PATIENCE);
  return { port, tlsPort, certificate };
}

async function person(port, nick, memory) {
  const client = new irc.Client();
  const heard = [];
  onTestFinished(() => client.quit());
  client.on("privmsg", ({ nick: from, message }) => {
    if (from !== "bigboard") return;
    heard.push(message);
    const reply = replyTo(message, client.user.nick, memory);
    if (reply) client.say("#game", reply);
  });
  client.on("registered", () => client.join("#game"));
  const joined = new Promise((resolve) => client.once("join", resolve));
  client.connect({ host: "127.0.0.1", port, nick, password: PASSWORD, auto_reconnect: false });
  await joined;
  return {
    client,
    heard,
    hears: (text) => vi.waitFor(() => expect(heard.join("\n")).toContain(text), PATIENCE),
  };
}

const chatArgs = (folder, port) => [
  "chat",
  ...`--server 127.0.0.1:${port} --channel game --rig none --port 0 --no-open --data`.split(" "),
  folder,
];

it("hosts a whole game over TLS for three real clients, through a kick and a change of nick", async () => {
  const { port, tlsPort, certificate } = await ngircd();
  const rows = SUMS.map(({ question, answer, wrong }) => [question, answer, ...wrong].join());
  const folder = scratchFolder({ "sums.csv": ["question,answer,wrong 1,wrong 2", ...rows].join("\n") });
  const ann = await person(port, "ann", { buzzes: true });
  const others = [await person(port, "bo", {}), await person(port, "cy", {})];
  const bot = startProgram(
    [
      ...chatArgs(folder, tlsPort),
      ..."--tls --games 1 --speed 40 --questions".split(" "),
      join(folder, "sums.csv"),
    ],
    { BIGBOARD_CHAT_PASSWORD: PASSWORD, NODE_EXTRA_CA_CERTS: certificate },
  );
  await ann.hears("Type !join");
  for (const { client } of [ann, ...others]) client.say("#game", "!join");
  await ann.hears("Question 2 of 4");
  others[1].client.changeNick("cyril");
  await ann.hears("Question 4 of 4");
  ann.client.raw("KICK", "#game", "bigboard");

  const { code, stderr } = await bot.ended;
  expect(code).toBe(0);
  expect(stderr).toMatch(/In #game.*Lost #game.*In #game/s);
  const sheet = readdirSync(join(folder, "games")).find((name) => name.endsWith(".sheet"));
  const { phase, sats, winners } = JSON.parse(
    (await runProgram(["replay", "--json", join(folder, "games", sheet)])).stdout,
  );
  expect(phase).toBe("over");
  await ann.hears(winners.length > 0 ? `(${sats} sats)` : "nobody wins");
  expect(ann.heard.join("\n")).toMatch(/ann earns 3 spins.*cyril earns 1 spin.*stops on/s);
});

it("says in one line why it cannot join", async () => {
  const { port, tlsPort } = await ngircd();
  const [closed] = await freePorts(1);
  const causeFor = async (args, password) => {
    const { code, stderr } = await runProgram(args, { BIGBOARD_CHAT_PASSWORD: password });
    expect(code).toBe(1);
    return stderr.trim().split("\n").at(-1);
  };
  expect(await causeFor(chatArgs(scratchFolder(), port), "wrong")).toMatch(/^Cannot join #game.*password\?/i);
  expect(await causeFor(chatArgs(scratchFolder(), closed), "")).toMatch(/connection refused/);
  expect(await causeFor([...chatArgs(scratchFolder(), tlsPort), "--tls"], PASSWORD)).toMatch(
    /self.signed certificate/,
  );
  expect(await causeFor(["chat", "--channel", "game"], "")).toMatch(/--server/);
});
