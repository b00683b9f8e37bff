import { at, type Seat, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import { arrivalCues } from "../../engine/views/cues.ts";
import { MAX_NAME_LENGTH } from "../../protocol/command.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { Cancel } from "../../system/clock.ts";
import { chatLine, standings } from "./asking.ts";
import { type Channel, type ChannelNews, nickKey } from "./channel.ts";
import { asksFor, commandFor, type Heard, hear } from "./hearing.ts";
import { Lobby } from "./lobby.ts";
import { Outbox } from "./outbox.ts";

const ABSENT_MS = 2000;
const BETWEEN_GAMES_MS = 15_000;

export interface BotNeeds {
  readonly channel: Channel;
  readonly seats?: number;
  /** Keeps the clock still while a line is on its way. */
  readonly hold: (held: boolean) => void;
}

const nameFor = (nick: string): string => nick.slice(0, MAX_NAME_LENGTH);
const keyOf = (nick: string): string => nickKey(nameFor(nick));

/** Hosts games in a channel. A player is whoever has a seat's name as their nick, so a restart loses no seat. */
export function chatBot(port: ShowPort, { channel, hold, seats = USUAL_SEATS }: BotNeeds): Cancel {
  const { send, words } = port;
  /** Those who typed !leave are away until they !join. Those whom the server saw go are back at their first word. */
  const absent = new Map<string, "away" | "gone">();
  /** What seats typed after their !buzz, while the buzzers were open. */
  const hastyAnswers = new Map<Seat, string>();
  let isUp = false;
  let wasUndone = false;
  let stopPlan: Cancel = () => {};
  /** The step in which a stop came before the spin's line was out. */
  let earlyStop: number | null = null;

  const outbox: Outbox = new Outbox({
    ...port,
    say: channel.say,
    moved: () => hold(!isUp || outbox.behind),
  });
  const lobby = new Lobby({
    ...port,
    seats,
    isFree: () => isUp && (port.gameView()?.phase ?? "over") === "over",
    aside: (text) => outbox.aside(text),
    begin(nicks) {
      absent.clear();
      const players = seatsUpTo(seats).map((seat) => {
        const nick = nicks[seat - 1];
        return nick
          ? nameFor(nick)
          : { name: words.chat.computer(at(words.game.demoNames, seat - 1)), computer: { buzzMs: 7000 } };
      });
      const reply = send({ type: "new-game", players, topUp: true, remember: false });
      if (!reply.ok) outbox.aside(reply.error);
    },
  });

  function seatOf(nick: string): Seat | undefined {
    const game = port.gameView();
    const podiums = game && game.phase !== "over" ? game.podiums : [];
    return podiums.find(({ name, computer }) => !computer && nickKey(name) === keyOf(nick))?.seat;
  }

  /** Says where the game stands, for a channel that has not heard the step's cues. */
  function recap(): void {
    const [live, game] = [port.game(), port.gameView()];
    if (!live || !game) {
      outbox.call(words.chat.invitation);
      // With no game there is no step to time, so nothing else would start the next.
      lobby.consider();
    } else outbox.call(game.paused ? words.calls.paused : chatLine(words, game, arrivalCues(live.history)));
  }

  function announce(cues: readonly Cue[]): void {
    const game = port.gameView();
    if (!isUp || cues.some(({ practice }) => practice)) return;
    if (cues.some(({ name }) => name === "buzzers-open")) hastyAnswers.clear();
    if (!game || cues.some(({ name }) => name === "pause" || name === "resume")) recap();
    else if (!game.paused) {
      const hasty = cues.find((cue) => cue.name === "buzz" && hastyAnswers.has(cue.seat))?.seat;
      outbox.call(
        hasty ? words.calls.buzzedFirst(at(game.podiums, hasty - 1).name) : chatLine(words, game, cues),
      );
    }
  }

  /** An undo has no cue, but it pauses the game, and the players must know. */
  function noticeUndo(): void {
    const undone = port.game()?.paused === "undo";
    if (isUp && undone && !wasUndone) recap();
    wasUndone = undone;
  }

  function play(heard: Heard, seat: Seat): void {
    const game = port.gameView();
    if (!game) return;
    const names = game.podiums.map(({ name }) => name);
    const command = commandFor(words, heard, {
      seat,
      prompt: port.prompt(),
      names,
      choices: game.question?.choices ?? [],
    });
    if (!command) return;
    if (command.type === "button" && command.button === "stop" && outbox.behind) earlyStop = game.window;
    if (command.type === "button" && game.step === "buzzing" && heard.rest !== "")
      hastyAnswers.set(seat, heard.rest);
    const reply = send(command);
    if (!reply.ok) outbox.aside(words.chat.refused(at(game.podiums, seat - 1).name, reply.error));
  }

  function listen(nick: string, text: string): void {
    const heard = hear(text, channel.nick());
    const asks = (what: Parameters<typeof asksFor>[2]): boolean => asksFor(words, heard, what);
    const [game, seat] = [port.gameView(), seatOf(nick)];
    if (absent.get(keyOf(nick)) === "gone") comeBack(nick);
    if (asks("help")) outbox.aside(words.chat.help);
    else if (asks("score")) outbox.aside(game ? standings(words, game) : words.chat.invitation);
    else if (asks("leave")) leave(nick, "away");
    else if (seat !== undefined) {
      if (asks("join")) comeBack(nick);
      else if (!absent.has(keyOf(nick))) play(heard, seat);
    } else if (asks("join")) lobby.join(nick);
    else if (asks("start") && lobby.has(nick)) lobby.start();
  }

  function leave(nick: string, how: "away" | "gone"): void {
    lobby.leave(nick);
    if (seatOf(nick) === undefined) return;
    absent.set(keyOf(nick), how);
    outbox.aside(words.chat.left(nick));
    replan();
  }

  function comeBack(nick: string): void {
    if (absent.delete(keyOf(nick))) replan();
  }

  function rename(nick: string, to: string): void {
    const seat = seatOf(nick);
    lobby.rename(nick, to);
    const how = absent.get(keyOf(nick));
    absent.delete(keyOf(nick));
    if (how === "away") absent.set(keyOf(to), how);
    // Someone whose connection dropped often returns under a spare nick, and then takes their own again.
    else if (seat === undefined) comeBack(to);
    if (seat !== undefined) send({ type: "rename", seat, name: nameFor(to) });
  }

  function take(news: ChannelNews): void {
    if (news.kind === "said") listen(news.nick, news.text);
    else if (news.kind === "left") leave(news.nick, "gone");
    else if (news.kind === "renamed") rename(news.nick, news.to);
    else if (news.kind === "came") comeBack(news.nick);
    else {
      isUp = news.kind === "up";
      outbox.clear();
      if (isUp) recap();
      else hold(true);
    }
  }

  /** Spares the others from waiting out the clock of a player who has gone. */
  function plan(): TimedAction[] {
    const game = port.gameView();
    if (!game || game.paused) return [];
    if (game.phase === "over") return [{ afterMs: BETWEEN_GAMES_MS, act: () => lobby.consider() }];
    const moveOn = (afterMs: number): TimedAction[] => [
      { afterMs, act: () => send({ type: game.step === "spinning" ? "next" : "time-up" }) },
    ];
    if (earlyStop === game.window) return moveOn(0);
    // The channel has read these words already, so they need not be kept from the choices.
    const said = game.step === "judging" && port.game()?.position.question?.said;
    if (said) return [{ afterMs: 0, act: () => send({ type: "judge", text: said }) }];
    const awaited = port.prompt()?.awaited ?? [];
    const [seat] = game.step === "answering" ? awaited : [];
    const text = seat && hastyAnswers.get(seat);
    if (text) return [{ afterMs: 0, act: () => send({ type: "answer", seat, text }) }];
    const isGone = (seat: Seat): boolean => absent.has(nickKey(at(game.podiums, seat - 1).name));
    // The buzzers stay open, for whoever comes back.
    return game.step !== "buzzing" && awaited.length > 0 && awaited.every(isGone) ? moveOn(ABSENT_MS) : [];
  }

  hold(true);
  /** A change in who is absent makes a new plan, although the game has not changed. */
  function replan(): void {
    stopPlan();
    stopPlan = timedActions(port, plan, () => port.prompt()?.awaited.length);
  }

  replan();
  const running = [
    channel.news.listen(take),
    port.onCues(announce),
    port.onChange(noticeUndo),
    () => stopPlan(),
  ];
  return () => {
    for (const stop of running) stop();
    lobby.close();
    outbox.clear();
  };
}
