import { at, present } from "../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import { amountText } from "../../words/amounts.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../words/face-label.ts";
import { type Art, notice, type Option, type Playing, type Screen } from "./screen.ts";

const ART: Readonly<Partial<Record<ShownFace["kind"], Art>>> = { whammy: "whammy", prize: "gift" };

function deciding(words: PodiumWords, { game, player: { seat, earned } }: Playing): Screen {
  const { window, podiums } = game;
  const { passTo, mayWalkAway } = present(game.decision);
  const options: Option[] = [
    { label: words.board.press, primary: true, command: { type: "press", seat, window } },
    ...passTo.map(
      (to): Option => ({
        label: words.podium.passTo(words.show.spins(earned), at(podiums, to - 1).name),
        seat: to,
        command: { type: "pass", seat, to, window },
      }),
    ),
  ];
  if (mayWalkAway)
    options.push({ label: words.board.walkAway, command: { type: "walk-away", seat, window } });
  const usual = passTo.length > 0 ? words.board.pressOrPass : words.board.mustSpin;
  return {
    name: "decide",
    body: { kind: "options", title: mayWalkAway ? words.board.pressOrStop : usual, options },
  };
}

function spinning(words: PodiumWords, { game, player: { score } }: Playing): Screen {
  return {
    name: "spin",
    prompt:
      score > 0 ? words.board.atStake(amountText(words, score, game.rules.unit)) : words.board.noWhammies,
    body: { kind: "stop", label: words.podium.stop, lit: true, window: game.window },
  };
}

function moving(words: PodiumWords, { game: { spin, board, rules, window } }: Playing): Screen {
  const { seat, faces, stopped, offer } = present(spin);
  const options = offer.map((square): Option => {
    const face = faceOn(board, faces, square);
    return {
      label: faceLabel(words, face, rules.unit),
      mark: square,
      art: ART[face.kind],
      command: { type: "move", seat, square, window },
    };
  });
  const title = faceLabel(words, faceOn(board, faces, stopped), rules.unit);
  return { name: "move", body: { kind: "options", title, options } };
}

function choosing(words: PodiumWords, { game: { spin, board, rules, window } }: Playing): Screen {
  const { seat, faces, square } = present(spin);
  const face = faceOn(board, faces, square);
  const options: Option[] = [
    {
      label: words.podium.take(amountText(words, "amount" in face ? face.amount : 0, rules.unit)),
      command: { type: "choose", seat, reward: "cash", window },
    },
    {
      label: words.board.loseWhammy,
      art: "whammy",
      command: { type: "choose", seat, reward: "lose-whammy", window },
    },
  ];
  return { name: "choose", body: { kind: "options", title: words.board.takeYourPick, options } };
}

function landed(words: PodiumWords, { game: { spin, rules } }: Playing): Screen {
  const { won, reward, scoreBefore } = present(spin);
  const face = present(won);
  if (face.kind === "whammy") {
    const detail =
      scoreBefore > 0
        ? words.podium.youLose(amountText(words, scoreBefore, rules.unit))
        : words.board.nothingToLose;
    return notice("whammy", { title: words.board.whammy, detail, art: "whammy", tone: "whammy" });
  }
  if (reward === "lose-whammy") return notice("landed", { title: words.board.lostWhammy, tone: "good" });
  const title =
    face.kind === "cash-or-lose-whammy"
      ? amountText(words, face.amount, rules.unit)
      : faceLabel(words, face, rules.unit);
  return notice("landed", { title, art: ART[face.kind], tone: "good" });
}

/** A board half: the controls for the player whose turn it is, and a word for the others. */
export function boardScreen(words: PodiumWords, playing: Playing): Screen {
  const { game, player } = playing;
  const { seat, name } = at(game.podiums, present(game.spin?.seat ?? game.turn) - 1);
  if (seat !== player.seat)
    return notice("watch", { title: words.podium.turnOf(name), detail: words.podium.watchTheBoard });
  if (game.step === "deciding") return deciding(words, playing);
  if (game.step === "spinning") return spinning(words, playing);
  if (game.step === "moving") return moving(words, playing);
  return game.step === "choosing" ? choosing(words, playing) : landed(words, playing);
}
