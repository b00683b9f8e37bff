import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { GameView, PracticeView } from "../../protocol/game-view.ts";
import type { PhoneView } from "../../protocol/views.ts";
import { amountText } from "../../words/amounts.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../words/face-label.ts";
import { boardScreen } from "./board-screens.ts";
import { questionScreen } from "./question-screens.ts";
import { notice, type Playing, type Screen } from "./screen.ts";

function practiceScreen(
  words: PodiumWords,
  practice: PracticeView,
  game: GameView | null,
  seat: Seat,
): Screen {
  const nameOf = (other: Seat): string => game?.podiums[other - 1]?.name ?? words.show.seat(other);
  if (practice.kind === "buzz") {
    if (!practice.ruling)
      return { name: "practice-buzz", body: { kind: "buzzer", label: words.podium.buzz, lit: true } };
    const first = practice.ruling.seat;
    if (first === seat) return notice("practice-result", { title: words.podium.youBuzzed, tone: "good" });
    return notice("practice-result", {
      title: first ? words.podium.buzzed(nameOf(first)) : words.board.noBuzz,
    });
  }
  const { stop, board, unit } = practice;
  if (stop)
    return notice("practice-result", {
      title: faceLabel(words, faceOn(board, stop.faces, stop.square), unit),
    });
  if (practice.seat === seat)
    return { name: "practice-spin", body: { kind: "stop", label: words.podium.stop, lit: true } };
  return notice("practice-watch", {
    title: words.podium.turnOf(nameOf(practice.seat)),
    detail: words.podium.watchTheBoard,
  });
}

function beforeAGame(words: PodiumWords, { settings }: PhoneView): Screen {
  const isBooth = settings.autoHost && settings.multipleChoice;
  if (!isBooth) return notice("seated", { title: words.podium.seated, detail: words.podium.seatedDetail });
  return {
    name: "start",
    prompt: words.podium.readyToPlay,
    body: { kind: "start", label: words.podium.start, lit: true },
  };
}

function result(words: PodiumWords, { game, player }: Playing): Screen {
  const { winners, podiums, rules } = game;
  if (winners.includes(player.seat)) {
    const title = winners.length > 1 ? words.podium.youShareTheWin : words.podium.youWin;
    return notice("won", {
      title,
      detail: amountText(words, player.score, rules.unit),
      art: "crown",
      tone: "good",
    });
  }
  const names = winners.map((seat) => at(podiums, seat - 1).name);
  const detail = names.length > 0 ? words.podium.wonBy(names) : words.board.whammyWins;
  return notice("over", { title: words.podium.gameOver, detail });
}

function leavable(screen: Screen): Screen {
  return { ...screen, mayLeave: true };
}

function gameScreen(words: PodiumWords, playing: Playing): Screen {
  const { game, player } = playing;
  if (player.computer)
    return leavable(
      notice("computer", { title: words.podium.computersSeat, detail: words.podium.watchThisOne }),
    );
  if (game.step === "over") return leavable(result(words, playing));
  if (game.paused) {
    const detail = game.interrupted ? words.board.spinCutShort : words.board.pauseReasons[game.paused];
    return notice("paused", { title: words.board.paused, detail });
  }
  if (player.out)
    return leavable(
      notice("out", {
        title: words.podium.out,
        detail: words.podium.outDetail,
        art: "whammy",
        tone: "whammy",
      }),
    );
  if (game.step === "intro")
    return leavable(
      notice("intro", { title: words.board.round(game.round), detail: words.podium.roundDetail }),
    );
  return game.phase === "board" ? boardScreen(words, playing) : questionScreen(words, playing);
}

/** What the phone in `seat` shows. It follows from the view alone, so a reload loses nothing. */
export function screenOf(words: PodiumWords, view: PhoneView, seat: Seat): Screen {
  const { game, practice } = view;
  if (practice) return { ...practiceScreen(words, practice, game, seat), prompt: words.board.practice };
  if (!game) return leavable(beforeAGame(words, view));
  return gameScreen(words, { view, game, player: at(game.podiums, seat - 1) });
}
