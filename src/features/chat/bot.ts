import { at, SEATS, type Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import { MAX_NAME_LENGTH } from "../../protocol/command.ts";
import type { GameView } from "../../protocol/game-view.ts";
import type { Cancel } from "../../system/clock.ts";
import { gameWords, chatWords as words } from "../../words/en.ts";
import { callFor, standings } from "./calls.ts";
import { type Channel, type ChannelNews, nickKey } from "./channel.ts";
import { commandFor, hear } from "./hearing.ts";
import { Lobby } from "./lobby.ts";
import { Outbox } from "./outbox.ts";

const ABSENT_MS = 2000;
const BETWEEN_GAMES_MS = 15_000;

export interface BotParts extends ShowPort {
  readonly channel: Channel;
  /** Keeps the clock still while a line is on its way. */
  readonly hold: (held: boolean) => void;
}

const nameFor = (nick: string): string => nick.slice(0, MAX_NAME_LENGTH);

/** The seats that the game is waiting for. */
function awaited({ step, question, turn }: GameView): readonly (Seat | null)[] {
  if (step === "answering") return [question?.buzzer ?? null];
  if (step === "picking") return question?.toPick ?? [];
  return step === "landed" || turn === null ? [] : [turn];
}

/** Hosts games in a channel. A player is whoever has a seat's name as their nick, so a restart loses no seat. */
export function chatBot(parts: BotParts): Cancel {
  const { channel, send } = parts;
  const absent = new Set<string>();
  let isUp = false;
  let called = "";
  /** The step in which a stop came before the spin's line was out. */
  let earlyStop: number | null = null;

  const outbox: Outbox = new Outbox({
    ...parts,
    say: channel.say,
    moved: () => parts.hold(!isUp || outbox.behind),
  });
  const lobby = new Lobby({
    ...parts,
    isFree: () => isUp && (parts.gameView()?.phase ?? "over") === "over",
    aside: (text) => outbox.aside(text),
    begin(nicks) {
      absent.clear();
      const players = SEATS.map((seat) => {
        const nick = nicks[seat - 1];
        return nick
          ? nameFor(nick)
          : { name: words.computer(at(gameWords.demoNames, seat - 1)), computer: { buzzMs: 7000 } };
      });
      const reply = send({ type: "new-game", players, topUp: true });
      if (!reply.ok) outbox.aside(reply.error);
    },
  });

  function seatOf(nick: string): Seat | undefined {
    const game = parts.gameView();
    const podiums = game && game.phase !== "over" ? game.podiums : [];
    return podiums.find(({ name, computer }) => !computer && nickKey(name) === nickKey(nameFor(nick)))?.seat;
  }

  function announce(): void {
    const game = parts.gameView();
    const step = `${game?.window} ${game?.paused}`;
    if (!isUp || step === called) return;
    called = step;
    outbox.call(game ? callFor(game) : words.invitation);
    // With no game there are no cues, so nothing else would start the next.
    if (!game) lobby.consider();
  }

  function play(text: string, seat: Seat): void {
    const game = parts.gameView();
    const command = game && commandFor(hear(text), game, seat);
    if (!command) return;
    if (command.type === "button" && command.button === "stop" && outbox.behind) earlyStop = game.window;
    const reply = send(command);
    if (!reply.ok) outbox.aside(words.refused(at(game.podiums, seat - 1).name, reply.error));
  }

  function listen(nick: string, text: string): void {
    const { word } = hear(text);
    const [game, seat] = [parts.gameView(), seatOf(nick)];
    if (word === "help") outbox.aside(words.help);
    else if (word === "score") outbox.aside(game ? standings(game) : words.invitation);
    else if (word === "leave") leave(nick);
    else if (seat !== undefined) {
      if (word === "join") comeBack(nick);
      else if (!absent.has(nickKey(nameFor(nick)))) play(text, seat);
    } else if (word === "join") lobby.join(nick);
    else if (word === "start" && lobby.has(nick)) lobby.start();
  }

  function leave(nick: string): void {
    lobby.leave(nick);
    if (seatOf(nick) === undefined) return;
    absent.add(nickKey(nameFor(nick)));
    outbox.aside(words.left(nick));
    replanning.replan();
  }

  function comeBack(nick: string): void {
    if (absent.delete(nickKey(nameFor(nick)))) replanning.replan();
  }

  function rename(nick: string, to: string): void {
    const seat = seatOf(nick);
    lobby.rename(nick, to);
    if (absent.delete(nickKey(nameFor(nick)))) absent.add(nickKey(nameFor(to)));
    // Someone whose connection dropped often returns under a spare nick, and then takes their own again.
    else if (seat === undefined) comeBack(to);
    if (seat !== undefined) send({ type: "rename", seat, name: nameFor(to) });
  }

  function take(news: ChannelNews): void {
    if (news.kind === "said") listen(news.nick, news.text);
    else if (news.kind === "left") leave(news.nick);
    else if (news.kind === "renamed") rename(news.nick, news.to);
    else if (news.kind === "came") comeBack(news.nick);
    else {
      isUp = news.kind === "up";
      called = "";
      outbox.clear();
      if (isUp) announce();
      else parts.hold(true);
    }
  }

  /** Spares the others from waiting out the clock of a player who has gone. */
  function plan(): TimedAction[] {
    const game = parts.gameView();
    if (!game || game.paused) return [];
    if (game.phase === "over") return [{ afterMs: BETWEEN_GAMES_MS, act: () => lobby.consider() }];
    const moveOn = (afterMs: number): TimedAction[] => [
      { afterMs, act: () => send({ type: game.step === "spinning" ? "next" : "time-up" }) },
    ];
    if (earlyStop === game.window) return moveOn(0);
    const seats = awaited(game);
    const isGone = (seat: Seat | null): boolean =>
      seat !== null && absent.has(nickKey(at(game.podiums, seat - 1).name));
    return seats.length > 0 && seats.every(isGone) ? moveOn(ABSENT_MS) : [];
  }

  parts.hold(true);
  const start = (): Cancel => timedActions(parts, plan, () => parts.game()?.position.question?.picks.length);
  const replanning = {
    stop: start(),
    replan(): void {
      this.stop();
      this.stop = start();
    },
  };
  const running = [channel.news.listen(take), parts.onChange(announce), () => replanning.stop()];
  return () => {
    for (const stop of running) stop();
    lobby.close();
    outbox.clear();
  };
}
