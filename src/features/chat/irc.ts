import irc from "irc-framework";
import type { Cancel, Clock } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Channel, ChannelNews } from "./channel.ts";

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
const JOINING_LIMIT_MS = 30_000;
const JOIN_REFUSALS = [
  "channel_is_full",
  "invite_only_channel",
  "banned_from_channel",
  "bad_channel_key",
  "too_many_channels",
];

export interface IrcOptions {
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  readonly channel: string;
  readonly nick: string;
  readonly password: string | undefined;
  readonly words: Words;
  readonly clock: Clock;
  /** Divides the waits between tries. */
  readonly speed: number;
  /** Tells the operator of a lost or regained connection. */
  readonly report: (line: string) => void;
}

export interface IrcChannel extends Channel {
  /** Never resolves. Rejects if the first try fails, as that is the settings' fault. Later breaks are retried. */
  connect(): Promise<never>;
  close(): void;
}

export function ircChannel(options: IrcOptions): IrcChannel {
  const { host, port, tls, channel, nick, password, clock, speed, report, words } = options;
  const news = signal<ChannelNews>();
  const where = words.irc.where(channel, `${host}:${port}`);
  let client = new irc.Client();
  let retryMs: number | null = null;
  let stopWaiting: Cancel = () => {};
  let hangUp = (): void => {};

  function dial(fail: (error: UserError) => void): void {
    const own = new irc.Client();
    let cause = words.irc.closed;
    let live = true;
    client = own;
    hangUp = () => {
      live = false;
      stopWaiting();
      own.quit("bigboard");
    };
    const isMe = (name: string): boolean => own.caseCompare(name, own.user.nick);
    const lose = (why: string): void => {
      if (!live) return;
      hangUp();
      if (retryMs === null) {
        fail(new UserError(words.irc.cannotJoin(where, why)));
        return;
      }
      news.send({ kind: "down" });
      report(words.irc.lost(where, why));
      stopWaiting = clock.after(retryMs / speed, () => dial(fail));
      retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
    };
    let isIn = false;
    let lastRefusal = "";
    const refusedBy = (reason: string): void => {
      const why = reason.replace(/\p{Cc}|\.$/gu, "");
      if (!isIn) lose(why);
      else if (why !== lastRefusal) report(words.irc.told(where, why));
      lastRefusal = why;
    };
    const arrive = (): void => {
      isIn = true;
      stopWaiting();
      retryMs = FIRST_RETRY_MS;
      report(words.irc.joined(where, own.user.nick));
      news.send({ kind: "up" });
    };
    const depart = (name: string): void =>
      isMe(name) ? lose(words.irc.putOut) : news.send({ kind: "left", nick: name });

    own.on("registered", () => own.join(channel));
    own.on("nick in use", (taken) =>
      own.changeNick(`${taken.nick.slice(0, 7)}${Math.floor(clock.now()) % 100}`),
    );
    own.on("nick invalid", ({ reason }) => lose(reason));
    own.on("irc error", ({ error, reason = error }) => {
      cause = reason;
      if (JOIN_REFUSALS.includes(error)) lose(reason);
      else if (error === "cannot_send_to_channel") report(words.irc.muted(where, reason));
    });
    // The library knows only the oldest refusals. 477, for a nick that is not registered, is among the rest.
    own.on("unknown command", ({ command, params: [, about = "", ...why] }) => {
      if (/^[45]\d\d$/.test(command) && own.caseCompare(about, channel)) refusedBy(why.join(" "));
    });
    // Twitch says by a notice why it hangs up, keeps the bot out or drops a line.
    own.requestCap("twitch.tv/commands");
    own.on("notice", ({ nick: from, target, message }) => {
      if (/authentication failed|improperly formatted/i.test(message)) cause = words.irc.badPassword;
      else if (!from && own.caseCompare(target, channel)) refusedBy(message);
    });
    own.on("socket close", (error) => lose(error ? causeOf(error) : cause));
    own.on("join", (who) => (isMe(who.nick) ? arrive() : news.send({ kind: "came", nick: who.nick })));
    own.on("part", (who) => depart(who.nick));
    own.on("quit", (who) => depart(who.nick));
    own.on("kick", ({ kicked }) => depart(kicked));
    own.on("nick", (change) => news.send({ kind: "renamed", nick: change.nick, to: change.new_nick }));
    for (const kind of ["privmsg", "action"] as const)
      own.on(kind, (line) => news.send({ kind: "said", nick: line.nick, text: line.message }));

    stopWaiting = clock.after(JOINING_LIMIT_MS, () => lose(words.irc.noAnswer));
    // The library's own reconnecting gives up on a connection that was less than five seconds old.
    const settings = {
      auto_reconnect: false,
      rejectUnauthorized: true,
      version: null,
      ping_interval: 20,
      ping_timeout: 60,
    };
    own.connect({ ...settings, host, port, tls, nick, password, username: "bigboard", gecos: "bigboard" });
  }

  return {
    news,
    nick: () => client.user.nick,
    say: (line) => client.say(channel, line),
    connect: () => new Promise((_, fail) => dial(fail)),
    close: () => hangUp(),
  };
}
