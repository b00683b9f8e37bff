import { at, SEATS } from "../../../../machines/rules/basics.ts";
import type { GameView, PauseReason, PracticeView } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import { amountText, consoleWords, faceLabel, cueWords as words } from "../../../words/en.ts";
import { faceOn } from "../../../words/face-label.ts";
import { type Action, opens, type Script, sends } from "./action.ts";
import { boardScripts } from "./board-script.ts";
import { marginOf, nameOf, scoreOf } from "./phrases.ts";
import { questionScripts } from "./question-script.ts";

const stepScripts = { ...questionScripts, ...boardScripts };

export function firstPractices(game: GameView | null): Action[] {
  return [
    sends(words.practiceBuzz, { type: "practice-buzz" }),
    sends(words.practiceSpin, { type: "practice-spin", seat: game?.turn ?? 1 }),
  ];
}

function practices(game: GameView | null): Action[] {
  return [
    sends(words.practiceBuzz, { type: "practice-buzz" }),
    ...SEATS.map((seat) => sends(words.practiceSpinFor(nameOf(game, seat)), { type: "practice-spin", seat })),
  ];
}

function practising(game: GameView | null, practice: PracticeView): Script {
  const end = sends(words.endPractice, { type: "end-practice" });
  const done = (say: string, margin: string | null = null): Script => ({
    say,
    notes: [margin, words.practiceNote],
    next: end,
    options: practices(game),
  });
  if (practice.kind === "buzz") {
    const { ruling } = practice;
    if (!ruling) return { say: words.tryBuzzers, notes: [words.practiceNote], next: end };
    return done(
      ruling.seat ? words.wasFirst(nameOf(game, ruling.seat)) : words.nobodyTried,
      marginOf(game, ruling),
    );
  }
  const { seat, stop, board, unit } = practice;
  if (stop) return done(words.wouldHaveBeen(faceLabel(faceOn(board, stop.faces, stop.square), unit)));
  return {
    say: words.spinning(nameOf(game, seat)),
    notes: [words.practiceNote],
    next: sends(words.stop, { type: "button", seat, button: "stop" }),
    extras: [end],
  };
}

function paused(reason: PauseReason): Script {
  return {
    say: words.holdOn,
    notes: [words.pausedBecause[reason]],
    next: sends(reason === "rig" ? words.byKeyboard : words.resume, { type: "resume" }),
  };
}

function resultLine(game: GameView): string {
  const [first] = game.winners;
  if (first === undefined) return words.noWinner;
  const names = consoleWords.list(game.winners.map((seat) => nameOf(game, seat)));
  return (game.winners.length > 1 ? words.winners : words.winner)(names, scoreOf(game, first));
}

function betweenGames({ game, settings }: HostView): Script {
  const label = game ? words.nextGame : words.setUp;
  const crowns = game?.podiums.map(
    ({ seat, crown }) =>
      crown &&
      (crown.retired ? words.retires : words.returns)(
        nameOf(game, seat),
        amountText(crown.total, game.rules.unit),
      ),
  );
  return {
    say: game ? resultLine(game) : "",
    notes: crowns,
    next: settings.autoHost ? sends(words.nextGame, { type: "next-game" }) : opens(label, "set-up"),
    extras: [
      ...(settings.autoHost ? [opens(words.changePlayers, "set-up")] : []),
      ...(game ? [sends(words.attract, { type: "close-game" })] : []),
    ],
  };
}

/** A computer player makes its own choices, and a hasty space bar must not make them for it. */
function leftToComputer(game: GameView, script: Script): Script {
  if (!script.chooser || !at(game.podiums, script.chooser - 1).computer) return script;
  return { say: script.say, next: { label: words.waitingFor(nameOf(game, script.chooser)), does: null } };
}

/** What the host says and does now. In one-screen mode the view has no secret, so neither has the script. */
export function hostScript(view: HostView): Script {
  const { game, practice } = view;
  if (practice) return practising(game, practice);
  if (!game || game.step === "over") return betweenGames(view);
  const script = game.paused ? paused(game.paused) : leftToComputer(game, stepScripts[game.step](game, view));
  if (!game.interrupted) return script;
  return {
    ...script,
    notes: [...(script.notes ?? []), words.interrupted],
    extras: [opens(words.enterStop, "enter-stop")],
  };
}
