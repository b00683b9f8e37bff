import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { GameView, PracticeView } from "../../protocol/game-view.ts";
import type { PhoneView } from "../../protocol/views.ts";
import { amountText, boardWords, faceLabel, showWords, podiumWords as words } from "../../words/en.ts";
import { faceOn } from "../../words/face-label.ts";
import { boardScreen } from "./board-screens.ts";
import { questionScreen } from "./question-screens.ts";
import { notice, type Playing, type Screen } from "./screen.ts";

function practiceScreen(practice: PracticeView, game: GameView | null, seat: Seat): Screen {
  const nameOf = (other: Seat): string => game?.podiums[other - 1]?.name ?? showWords.seat(other);
  if (practice.kind === "buzz") {
    if (!practice.ruling)
      return { name: "practice-buzz", body: { kind: "buzzer", label: words.buzz, lit: true } };
    const first = practice.ruling.seat;
    if (first === seat) return notice("practice-result", { title: words.youBuzzed, tone: "good" });
    return notice("practice-result", { title: first ? words.buzzed(nameOf(first)) : boardWords.noBuzz });
  }
  const { stop, board, unit } = practice;
  if (stop)
    return notice("practice-result", { title: faceLabel(faceOn(board, stop.faces, stop.square), unit) });
  if (practice.seat === seat)
    return { name: "practice-spin", body: { kind: "stop", label: words.stop, lit: true } };
  return notice("practice-watch", {
    title: words.turnOf(nameOf(practice.seat)),
    detail: words.watchTheBoard,
  });
}

function beforeAGame({ settings }: PhoneView): Screen {
  const isBooth = settings.autoHost && settings.multipleChoice;
  if (!isBooth) return notice("seated", { title: words.seated, detail: words.seatedDetail });
  return { name: "start", prompt: words.readyToPlay, body: { kind: "start", label: words.start, lit: true } };
}

function result({ game, player }: Playing): Screen {
  const { winners, podiums, rules } = game;
  if (winners.includes(player.seat)) {
    const title = winners.length > 1 ? words.youShareTheWin : words.youWin;
    return notice("won", { title, detail: amountText(player.score, rules.unit), art: "crown", tone: "good" });
  }
  const names = winners.map((seat) => at(podiums, seat - 1).name);
  const detail = names.length > 0 ? words.wonBy(names) : boardWords.whammyWins;
  return notice("over", { title: words.gameOver, detail });
}

function leavable(screen: Screen): Screen {
  return { ...screen, mayLeave: true };
}

function gameScreen(playing: Playing): Screen {
  const { game, player } = playing;
  if (player.computer)
    return leavable(notice("computer", { title: words.computersSeat, detail: words.watchThisOne }));
  if (game.step === "over") return leavable(result(playing));
  if (game.paused) {
    const detail = game.interrupted ? boardWords.spinCutShort : boardWords.pauseReasons[game.paused];
    return notice("paused", { title: boardWords.paused, detail });
  }
  if (player.out)
    return leavable(
      notice("out", { title: words.out, detail: words.outDetail, art: "whammy", tone: "whammy" }),
    );
  if (game.step === "intro")
    return leavable(notice("intro", { title: boardWords.round(game.round), detail: words.roundDetail }));
  return game.phase === "board" ? boardScreen(playing) : questionScreen(playing);
}

/** What the phone in `seat` shows. It follows from the view alone, so a reload loses nothing. */
export function screenOf(view: PhoneView, seat: Seat): Screen {
  const { game, practice } = view;
  if (practice) return { ...practiceScreen(practice, game, seat), prompt: boardWords.practice };
  if (!game) return leavable(beforeAGame(view));
  return gameScreen({ view, game, player: at(game.podiums, seat - 1) });
}
