import { at, present } from "../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import { amountText, boardWords, faceLabel, showWords, podiumWords as words } from "../../words/en.ts";
import { faceOn } from "../../words/face-label.ts";
import { type Art, notice, type Option, type Playing, type Screen } from "./screen.ts";

const ART: Readonly<Partial<Record<ShownFace["kind"], Art>>> = { whammy: "whammy", prize: "gift" };

function deciding({ game, player: { seat, earned } }: Playing): Screen {
  const { window, podiums } = game;
  const { passTo, mayWalkAway } = present(game.decision);
  const options: Option[] = [
    { label: boardWords.press, primary: true, command: { type: "press", seat, window } },
    ...passTo.map(
      (to): Option => ({
        label: words.passTo(showWords.spins(earned), at(podiums, to - 1).name),
        seat: to,
        command: { type: "pass", seat, to, window },
      }),
    ),
  ];
  if (mayWalkAway) options.push({ label: boardWords.walkAway, command: { type: "walk-away", seat, window } });
  const usual = passTo.length > 0 ? boardWords.pressOrPass : boardWords.mustSpin;
  return {
    name: "decide",
    body: { kind: "options", title: mayWalkAway ? boardWords.pressOrStop : usual, options },
  };
}

function spinning({ game, player: { score } }: Playing): Screen {
  return {
    name: "spin",
    prompt: score > 0 ? boardWords.atStake(amountText(score, game.rules.unit)) : boardWords.noWhammies,
    body: { kind: "stop", label: words.stop, lit: true, window: game.window },
  };
}

function moving({ game: { spin, board, rules, window } }: Playing): Screen {
  const { seat, faces, stopped, offer } = present(spin);
  const options = offer.map((square): Option => {
    const face = faceOn(board, faces, square);
    return {
      label: faceLabel(face, rules.unit),
      mark: square,
      art: ART[face.kind],
      command: { type: "move", seat, square, window },
    };
  });
  const title = faceLabel(faceOn(board, faces, stopped), rules.unit);
  return { name: "move", body: { kind: "options", title, options } };
}

function choosing({ game: { spin, board, rules, window } }: Playing): Screen {
  const { seat, faces, square } = present(spin);
  const face = faceOn(board, faces, square);
  const options: Option[] = [
    {
      label: words.take(amountText("amount" in face ? face.amount : 0, rules.unit)),
      command: { type: "choose", seat, reward: "cash", window },
    },
    {
      label: boardWords.loseWhammy,
      art: "whammy",
      command: { type: "choose", seat, reward: "lose-whammy", window },
    },
  ];
  return { name: "choose", body: { kind: "options", title: boardWords.takeYourPick, options } };
}

function landed({ game: { spin, rules } }: Playing): Screen {
  const { won, reward, scoreBefore } = present(spin);
  const face = present(won);
  if (face.kind === "whammy") {
    const detail =
      scoreBefore > 0 ? words.youLose(amountText(scoreBefore, rules.unit)) : boardWords.nothingToLose;
    return notice("whammy", { title: boardWords.whammy, detail, art: "whammy", tone: "whammy" });
  }
  if (reward === "lose-whammy") return notice("landed", { title: boardWords.lostWhammy, tone: "good" });
  const title =
    face.kind === "cash-or-lose-whammy" ? amountText(face.amount, rules.unit) : faceLabel(face, rules.unit);
  return notice("landed", { title, art: ART[face.kind], tone: "good" });
}

/** A board half: the controls for the player whose turn it is, and a word for the others. */
export function boardScreen(playing: Playing): Screen {
  const { game, player } = playing;
  const { seat, name } = at(game.podiums, present(game.spin?.seat ?? game.turn) - 1);
  if (seat !== player.seat)
    return notice("watch", { title: words.turnOf(name), detail: words.watchTheBoard });
  if (game.step === "deciding") return deciding(playing);
  if (game.step === "spinning") return spinning(playing);
  if (game.step === "moving") return moving(playing);
  return game.step === "choosing" ? choosing(playing) : landed(playing);
}
