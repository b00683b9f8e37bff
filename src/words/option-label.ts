import type { Step } from "../../machines/rules/position.ts";
import type { Command } from "../protocol/commands.ts";
import type { GameView } from "../protocol/game-view.ts";
import type { Words } from "./catalogues.ts";
import { labelOn, nameOf } from "./game-phrases.ts";

type ScriptWords = Pick<Words, "show" | "script">;

/** `next` and `time-up` are named for what they do at that step. */
function onwardLabel({ script }: ScriptWords, game: GameView): string | undefined {
  const labels: Partial<Record<Step, string>> = {
    intro: game.questionCount === 0 && game.givenSpins > 0 ? script.toTheBoard : script.startRound,
    buzzing: script.nobodyBuzzed,
    answering: script.noAnswer,
    picking: script.closePicks,
    revealed: game.questionNumber < game.questionCount ? script.nextQuestion : script.countSpins,
    tally: script.toTheBoard,
    moving: script.takeBest,
    landed: script.carryOn,
  };
  return labels[game.step];
}

/** What the host's button for an option says. Buzzers and picks have none: each seat has its own controls. */
export function labelOf(
  words: ScriptWords,
  game: GameView,
  command: Command,
): [label?: string, detail?: string] {
  const { script } = words;
  switch (command.type) {
    case "next":
    case "time-up":
      return [onwardLabel(words, game)];
    case "show-question":
      return [script.showQuestion];
    case "open-buzzers":
      return [game.rules.buzzers ? script.openBuzzers : script.showChoices];
    case "answer":
      return game.question?.choices ? [command.text] : [script.answerGiven];
    case "judge":
      if (command.text === undefined) return [script.lockIn];
      return [command.right ? script.rightAnswer : script.wrongAnswer, command.text];
    case "reveal":
      return [script.reveal];
    case "press":
      return [script.press];
    case "pass":
      return command.to ? [script.passTo(nameOf(words, game, command.to))] : [];
    case "walk-away":
      return [script.walkAway];
    case "button":
      return command.button === "stop" ? [script.stop] : [];
    case "move":
      return [script.square(command.square), labelOn(words, game, command.square)];
    case "choose":
      return [command.reward === "cash" ? script.takeCash : script.loseWhammy];
    case "resume":
      return [game.paused === "rig" ? script.byKeyboard : script.resume];
    default:
      return [];
  }
}
