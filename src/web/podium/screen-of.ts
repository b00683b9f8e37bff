import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { PracticeView } from "../../protocol/game-view.ts";
import { offered } from "../../protocol/prompt.ts";
import type { PhoneView } from "../../protocol/views.ts";
import { amountText } from "../../words/amounts.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../words/face-label.ts";
import { offerScreen } from "./offer-screen.ts";
import { type NoticeText, notice, type Playing, type Screen } from "./screen.ts";
import { waitingScreen } from "./waiting-screen.ts";

function practiceScreen(words: PodiumWords, view: PhoneView, practice: PracticeView, seat: Seat): Screen {
  const { podium } = words;
  const nameOf = (other: Seat): string => view.game?.podiums[other - 1]?.name ?? words.show.seat(other);
  const kind = offered(view.prompt, "tap")[0]?.button;
  const label = kind === "stop" ? podium.stop : podium.buzz;
  if (kind) return { name: `practice-${practice.kind}`, body: { kind, label, lit: true } };
  if (practice.kind === "buzz") {
    const first = practice.ruling?.seat;
    if (first === seat) return notice("practice-result", { title: podium.youBuzzed, tone: "good" });
    return notice("practice-result", { title: first ? podium.buzzed(nameOf(first)) : words.board.noBuzz });
  }
  const { stop, board, unit } = practice;
  const face = stop && faceOn(board, stop.faces, stop.square);
  if (face) return notice("practice-result", { title: faceLabel(words, face, unit) });
  const title = podium.turnOf(nameOf(practice.seat));
  return notice("practice-watch", { title, detail: podium.watchTheBoard });
}

function leavable(name: string, text: NoticeText): Screen {
  return { ...notice(name, text), mayLeave: true };
}

function beforeAGame({ podium }: PodiumWords, { settings, join }: PhoneView): Screen {
  const isBooth = settings.autoHost && settings.multipleChoice;
  if (join?.teamNames.length) return leavable("seated", { title: podium.seated, detail: podium.pupilSeated });
  if (!isBooth) return leavable("seated", { title: podium.seated, detail: podium.seatedDetail });
  const body = { kind: "start", label: podium.start, lit: true } as const;
  return { name: "start", heading: podium.readyToPlay, body, mayLeave: true };
}

function result({ words, game: { winners, podiums, rules }, player }: Playing): Screen {
  if (winners.includes(player.seat)) {
    const title = winners.length > 1 ? words.podium.youShareTheWin : words.podium.youWin;
    const detail = amountText(words, player.score, rules.unit);
    return leavable("won", { title, detail, art: "crown", tone: "good" });
  }
  const names = winners.map((seat) => at(podiums, seat - 1).name);
  const detail = names.length > 0 ? words.podium.wonBy(names) : words.board.whammyWins;
  return leavable("over", { title: words.podium.gameOver, detail });
}

function gameScreen(playing: Playing): Screen {
  const { words, game, player } = playing;
  const { board, podium } = words;
  if (player.computer)
    return leavable("computer", { title: podium.computersSeat, detail: podium.watchThisOne });
  if (game.step === "over") return result(playing);
  if (game.paused) {
    const detail = game.interrupted ? board.spinCutShort : board.pauseReasons[game.paused];
    return notice("paused", { title: board.paused, detail });
  }
  if (player.out)
    return leavable("out", { title: podium.out, detail: podium.outDetail, art: "whammy", tone: "whammy" });
  if (game.step === "intro") {
    const asking = game.rules.buzzers ? podium.roundDetail : podium.roundWithNoBuzzers;
    const detail = game.questionCount > 0 ? asking : podium.youHave(words.show.spins(game.givenSpins));
    return leavable("intro", { title: board.round(game.round), detail });
  }
  const screen = offerScreen(playing) ?? waitingScreen(playing);
  return { ...screen, heading: game.question?.text ?? screen.heading, question: game.question };
}

/** What the phone in `seat` shows. It follows from the view alone, so a reload loses nothing. */
export function screenOf(words: PodiumWords, view: PhoneView, seat: Seat): Screen {
  const { game, practice } = view;
  if (practice) return { ...practiceScreen(words, view, practice, seat), heading: words.board.practice };
  return game
    ? gameScreen({ words, view, game, player: at(game.podiums, seat - 1) })
    : beforeAGame(words, view);
}
