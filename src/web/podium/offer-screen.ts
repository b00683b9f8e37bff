import { at, present } from "../../../machines/rules/basics.ts";
import type { Command } from "../../protocol/commands.ts";
import { offered } from "../../protocol/prompt.ts";
import { amountText } from "../../words/amounts.ts";
import { faceLabel, faceOn } from "../../words/face-label.ts";
import { ART, type Look, notice, type Playing, type Screen } from "./screen.ts";

function ballotLook({ words, view: { own }, game }: Playing, choice: number): Look {
  const { choices, answered, buzzer } = present(game.question);
  const label = at(present(choices), choice - 1);
  if (!game.rules.buzzers) return { label, choice, votes: { own: own.vote === choice } };
  const answerer = answered && choice === 1 ? at(game.podiums, present(buzzer) - 1) : undefined;
  return {
    label,
    mark: choice,
    note: answerer && words.podium.theirAnswer(answerer.name),
    votes: own.teamSize > 1 ? { count: at(own.votes, choice - 1), own: own.vote === choice } : undefined,
  };
}

function lookOf(playing: Playing, command: Command, index: number): Look {
  const { words, game, player } = playing;
  if (command.type === "vote") return ballotLook(playing, command.choice);
  if (command.type === "answer") return { label: command.text ?? "", mark: index + 1 };
  if (command.type === "press") return { label: words.board.press, primary: true };
  if (command.type === "walk-away") return { label: words.board.walkAway };
  if (command.type === "pass") {
    const { seat, name } = at(game.podiums, present(command.to ?? null) - 1);
    return { label: words.podium.passTo(words.show.spins(player.earned), name), seat };
  }
  const { faces, square } = present(game.spin);
  const face = faceOn(game.board, faces, command.type === "move" ? command.square : square);
  if (command.type === "move")
    return { label: faceLabel(words, face, game.rules.unit), mark: command.square, art: ART[face.kind] };
  if (command.type === "choose" && command.reward === "cash" && "amount" in face)
    return { label: words.podium.take(amountText(words, face.amount, game.rules.unit)) };
  return { label: words.board.loseWhammy, art: "whammy" };
}

/** The prompt's options, each with its label. Null when it offers this phone nothing. */
export function offerScreen(playing: Playing): Screen | null {
  const { words, view, game, player } = playing;
  const { board, podium } = words;
  const { window, rules, spin } = game;
  const commands = offered(view.prompt);
  const has = (type: Command["type"]): boolean => commands.some((command) => command.type === type);
  function menu(name: string, title: string): Screen {
    const options = commands.map((command, index) => ({
      ...lookOf(playing, command, index),
      command: { ...command, window },
    }));
    return { name, body: { kind: "options", title, options } };
  }

  const [tap] = offered(view.prompt, "tap");
  if (tap?.button === "buzzer")
    return { name: "buzzing", body: { kind: "buzzer", label: podium.buzz, lit: true } };
  if (tap) {
    const stake = amountText(words, player.score, rules.unit);
    const heading = player.score > 0 ? board.atStake(stake) : board.noWhammies;
    return { name: "spin", heading, body: { kind: "stop", label: podium.stop, lit: true, window } };
  }
  const [answer] = offered(view.prompt, "answer");
  if (answer?.text !== undefined) return menu("answer", podium.youBuzzed);
  if (view.prompt?.typed && view.prompt.awaited.includes(player.seat))
    return { name: "type-it", body: { kind: "typing", seat: player.seat, window } };
  if (answer) return notice("say-it", { title: podium.youBuzzed, detail: podium.sayIt, tone: "good" });
  if (has("vote"))
    return menu("pick", view.own.teamSize > 1 && rules.buzzers ? podium.teamVote : podium.pickOne);
  if (has("walk-away")) return menu("decide", board.pressOrStop);
  if (has("press")) return menu("decide", has("pass") ? board.pressOrPass : board.mustSpin);
  if (has("choose")) return menu("choose", board.takeYourPick);
  if (!has("move") || !spin) return null;
  return menu("move", faceLabel(words, faceOn(game.board, spin.faces, spin.stopped), rules.unit));
}
