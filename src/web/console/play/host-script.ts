import { at, present, seatsUpTo, USUAL_SEATS } from "../../../../machines/rules/basics.ts";
import type { GameView, PracticeView } from "../../../protocol/game-view.ts";
import { offered, type Prompt } from "../../../protocol/prompt.ts";
import type { HostView } from "../../../protocol/views.ts";
import { amountText } from "../../../words/amounts.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../../words/face-label.ts";
import { marginOf, nameOf } from "../../../words/game-phrases.ts";
import { labelOf } from "../../../words/option-label.ts";
import { trimLine } from "../../../words/trim-line.ts";
import { OPTIONS } from "../buttons/bindings.ts";
import { type Action, opens, type Script, sends } from "./action.ts";
import { lines } from "./lines.ts";
import { repairsAtHand } from "./repairs.ts";
import { typist } from "./typist.ts";

const DECISIONS = ["press", "pass", "walk-away", "move", "choose"];

export function firstPractices(words: ConsoleWords, game: GameView | null): Action[] {
  return [
    sends(words.script.practiceBuzz, { type: "practice-buzz" }),
    sends(words.script.practiceSpin, { type: "practice-spin", seat: game?.turn ?? 1 }),
  ];
}

function practiceLine(words: ConsoleWords, game: GameView | null, practice: PracticeView): string {
  if (practice.kind === "spin") {
    const { seat, stop, board, unit } = practice;
    if (!stop) return words.script.spinning(nameOf(words, game, seat));
    return words.script.wouldHaveBeen(faceLabel(words, faceOn(board, stop.faces, stop.square), unit));
  }
  const { ruling } = practice;
  if (!ruling) return words.script.tryBuzzers;
  return ruling.seat ? words.script.wasFirst(nameOf(words, game, ruling.seat)) : words.script.nobodyTried;
}

function practising(words: ConsoleWords, { game, prompt }: HostView, practice: PracticeView): Script {
  const say = practiceLine(words, game, practice);
  const notes = [
    practice.kind === "buzz" && marginOf(words, game, practice.ruling),
    words.script.practiceNote,
  ];
  const end = sends(words.script.endPractice, { type: "end-practice" });
  const [awaited] = offered(prompt, "button");
  if (awaited?.button === "stop")
    return { say, notes, next: sends(words.script.stop, awaited), extras: [end] };
  const practised = practice.kind === "buzz" ? practice.seats.length : Math.max(practice.seat, USUAL_SEATS);
  const seats = seatsUpTo(game?.podiums.length ?? practised);
  const again = [
    sends(words.script.practiceBuzz, { type: "practice-buzz", seats: seats.length }),
    ...seats.map((seat) =>
      sends(words.script.practiceSpinFor(nameOf(words, game, seat)), { type: "practice-spin", seat }),
    ),
  ];
  return { say, notes, next: end, options: awaited ? [] : again };
}

function betweenGames(words: ConsoleWords, { game, settings }: HostView): Script {
  if (game?.heat)
    return { say: lines.over(words, game), next: sends(words.heatsTab.showBracket, { type: "close-game" }) };
  const label = game ? words.script.nextGame : words.script.setUp;
  const crowns = game?.podiums.map(({ seat, crown }) => {
    const line = crown?.retired ? words.script.retires : words.script.returns;
    return crown && line(nameOf(words, game, seat), amountText(words, crown.total, game.rules.unit));
  });
  return {
    say: game ? lines.over(words, game) : "",
    notes: crowns,
    next: settings.autoHost ? sends(words.script.nextGame, { type: "next-game" }) : opens(label, "set-up"),
    extras: [
      ...(settings.autoHost ? [opens(words.script.changePlayers, "set-up")] : []),
      ...(game ? [sends(words.script.attract, { type: "close-game" })] : []),
    ],
  };
}

function notesOn(words: ConsoleWords, game: GameView): (string | null | false)[] {
  const { script } = words;
  if (game.paused) return [script.pausedBecause[game.paused]];
  if (game.step === "reading") return [game.rules.buzzers ? script.readAloud : script.readThenChoices];
  const margin = marginOf(words, game, game.buzz);
  if (game.step === "answering") return [margin, !game.question?.choices && script.answerNote];
  return game.step === "judging" ? [margin, script.judgeNote] : [];
}

/** Lays the prompt out: choices on the number keys, the plainest step on the space bar, and the rest beside. */
function controls(words: ConsoleWords, game: GameView, prompt: Prompt): Omit<Script, "say"> {
  const all = prompt.options.flatMap(({ command, next }) => {
    const [label, detail] = labelOf(words, game, command);
    return label ? [{ ...sends(label, command, detail), command, next }] : [];
  });
  const numbered = all.filter(({ command }) => "text" in command || DECISIONS.includes(command.type));
  const [chooser] = all.flatMap(({ command }) => ("seat" in command && command.seat ? [command.seat] : []));
  const next =
    all.find((each) => each.next) ?? all.find(({ command }) => command.type === "time-up") ?? all[0];
  return {
    // A verdict keeps its number too, where its text is shown. With none on offer, the host must type.
    next: next?.detail ? { ...next, detail: undefined } : (next ?? opens(words.script.judge, "typed")),
    options: numbered.slice(0, OPTIONS.length),
    chooser,
    extras: all.filter((each) => each !== next && !numbered.includes(each)),
  };
}

/** What the host says and does now. In one-screen mode the view has no secret, so neither has the script. */
export function hostScript(words: ConsoleWords, view: HostView): Script {
  const { game, practice, prompt } = view;
  if (practice) return practising(words, view, practice);
  if (!game || !prompt) return betweenGames(words, view);
  const say = game.paused ? words.script.holdOn : lines[game.step](words, game);
  const { extras = [], ...keys } = controls(words, game, prompt);
  const notes = [
    game.trim && trimLine(words, game.trim),
    game.deadline?.stands && words.script.clockStands,
    ...notesOn(words, game),
  ];
  const cutShort = game.interrupted && words.script.interrupted;
  const replay = game.question?.audio ? [sends(words.script.replayClip, { type: "replay-clip" })] : [];
  const repairs = [...replay, ...repairsAtHand(words, view, game)];
  if (game.step === "judging" && !game.paused && view.secret?.nearMiss) {
    const next = { label: words.script.yourCall, does: null };
    return { say, ...keys, next, notes: [words.script.nearMiss], extras: repairs };
  }
  // A computer player makes its own choices, and a hasty space bar must not make them for it.
  if (keys.chooser && at(game.podiums, keys.chooser - 1).computer) {
    const next = { label: words.script.waitingFor(nameOf(words, game, keys.chooser)), does: null };
    return { say, notes: [cutShort], next, extras: repairs };
  }
  if (typist(view)) {
    const next = opens(words.script.giveAnswer, "typed");
    return { say, notes: [present(game.question).text], next, extras: [keys.next] };
  }
  return { say, ...keys, notes: [...notes, cutShort], extras: [...extras, ...repairs] };
}
