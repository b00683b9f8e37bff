import { at, SEATS } from "../../../../machines/rules/basics.ts";
import type { GameView, PauseReason, PracticeView } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import { amountText } from "../../../words/amounts.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../../words/face-label.ts";
import { type Action, opens, type Script, sends } from "./action.ts";
import { boardScripts } from "./board-script.ts";
import { marginOf, nameOf, scoreOf } from "./phrases.ts";
import { questionScripts } from "./question-script.ts";

const stepScripts = { ...questionScripts, ...boardScripts };

export function firstPractices(words: ConsoleWords, game: GameView | null): Action[] {
  return [
    sends(words.script.practiceBuzz, { type: "practice-buzz" }),
    sends(words.script.practiceSpin, { type: "practice-spin", seat: game?.turn ?? 1 }),
  ];
}

function practices(words: ConsoleWords, game: GameView | null): Action[] {
  return [
    sends(words.script.practiceBuzz, { type: "practice-buzz" }),
    ...SEATS.map((seat) =>
      sends(words.script.practiceSpinFor(nameOf(words, game, seat)), { type: "practice-spin", seat }),
    ),
  ];
}

function practising(words: ConsoleWords, game: GameView | null, practice: PracticeView): Script {
  const end = sends(words.script.endPractice, { type: "end-practice" });
  const done = (say: string, margin: string | null = null): Script => ({
    say,
    notes: [margin, words.script.practiceNote],
    next: end,
    options: practices(words, game),
  });
  if (practice.kind === "buzz") {
    const { ruling } = practice;
    if (!ruling) return { say: words.script.tryBuzzers, notes: [words.script.practiceNote], next: end };
    return done(
      ruling.seat ? words.script.wasFirst(nameOf(words, game, ruling.seat)) : words.script.nobodyTried,
      marginOf(words, game, ruling),
    );
  }
  const { seat, stop, board, unit } = practice;
  if (stop)
    return done(words.script.wouldHaveBeen(faceLabel(words, faceOn(board, stop.faces, stop.square), unit)));
  return {
    say: words.script.spinning(nameOf(words, game, seat)),
    notes: [words.script.practiceNote],
    next: sends(words.script.stop, { type: "button", seat, button: "stop" }),
    extras: [end],
  };
}

function paused(words: ConsoleWords, reason: PauseReason): Script {
  return {
    say: words.script.holdOn,
    notes: [words.script.pausedBecause[reason]],
    next: sends(reason === "rig" ? words.script.byKeyboard : words.script.resume, { type: "resume" }),
  };
}

function resultLine(words: ConsoleWords, game: GameView): string {
  const [first] = game.winners;
  if (first === undefined) return words.script.noWinner;
  const names = words.console.list(game.winners.map((seat) => nameOf(words, game, seat)));
  return (game.winners.length > 1 ? words.script.winners : words.script.winner)(
    names,
    scoreOf(words, game, first),
  );
}

function betweenGames(words: ConsoleWords, { game, settings }: HostView): Script {
  const label = game ? words.script.nextGame : words.script.setUp;
  const crowns = game?.podiums.map(
    ({ seat, crown }) =>
      crown &&
      (crown.retired ? words.script.retires : words.script.returns)(
        nameOf(words, game, seat),
        amountText(words, crown.total, game.rules.unit),
      ),
  );
  return {
    say: game ? resultLine(words, game) : "",
    notes: crowns,
    next: settings.autoHost ? sends(words.script.nextGame, { type: "next-game" }) : opens(label, "set-up"),
    extras: [
      ...(settings.autoHost ? [opens(words.script.changePlayers, "set-up")] : []),
      ...(game ? [sends(words.script.attract, { type: "close-game" })] : []),
    ],
  };
}

/** A computer player makes its own choices, and a hasty space bar must not make them for it. */
function leftToComputer(words: ConsoleWords, game: GameView, script: Script): Script {
  if (!script.chooser || !at(game.podiums, script.chooser - 1).computer) return script;
  return {
    say: script.say,
    next: { label: words.script.waitingFor(nameOf(words, game, script.chooser)), does: null },
  };
}

/** What the host says and does now. In one-screen mode the view has no secret, so neither has the script. */
export function hostScript(words: ConsoleWords, view: HostView): Script {
  const { game, practice } = view;
  if (practice) return practising(words, game, practice);
  if (!game || game.step === "over") return betweenGames(words, view);
  const script = game.paused
    ? paused(words, game.paused)
    : leftToComputer(words, game, stepScripts[game.step](words, game, view));
  if (!game.interrupted) return script;
  return {
    ...script,
    notes: [...(script.notes ?? []), words.script.interrupted],
    extras: [opens(words.script.enterStop, "enter-stop")],
  };
}
