import { MAX_SEATS, seatsUpTo } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { Command } from "../../protocol/commands.ts";
import type { FlatView } from "../../protocol/flat.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { offered } from "../../protocol/prompt.ts";
import { amountText } from "../../words/amounts.ts";
import type { Words } from "../../words/catalogues.ts";
import { labelOf } from "../../words/option-label.ts";
import { awaitedSeat, numberedOptions } from "../commands/awaited.ts";
import type { ShowPort } from "../port.ts";

function faceOf(words: Words, game: GameView | null, command: Command | undefined): string {
  if (!game || !command) return "";
  if (command.type === "pick") return plainText(game.question?.choices?.[command.choice - 1] ?? "");
  const [label = "", detail] = labelOf(words, game, command);
  return command.type === "answer" ? plainText(label) : (detail ?? label);
}

/** It needs no key, so it labels the plain next step and the players' own options, and never a verdict. */
export function flatView(port: ShowPort): FlatView {
  const { words } = port;
  const [game, prompt] = [port.gameView(), port.prompt()];
  const seat = awaitedSeat(prompt, port.game());
  const options = numberedOptions(prompt, port.game());
  const seats = seatsUpTo(MAX_SEATS).flatMap((number) => {
    const { name = "", score = 0, earned = 0, passed = 0, whammies = 0 } = game?.podiums[number - 1] ?? {};
    const scoreText = game && name ? amountText(words, score, game.rules.unit) : "";
    const option = faceOf(words, game, options[number - 1]);
    return Object.entries({ option, name, score, scoreText, spins: earned + passed, whammies }).map(
      ([key, value]) => [`${key}${number}`, value],
    );
  });
  return {
    step: offered(prompt, "end-practice").length > 0 ? "practice" : (game?.step ?? "none"),
    paused: Boolean(game?.paused),
    next: faceOf(words, game, prompt?.options.find(({ next }) => next)?.command),
    awaitedSeat: seat ?? 0,
    awaitedName: seat === null ? "" : (game?.podiums[seat - 1]?.name ?? words.show.seat(seat)),
    secondsLeft: Math.ceil((game?.deadline?.leftMs ?? 0) / 1000),
    round: game?.round ?? 0,
    question: game?.questionNumber ?? 0,
    ...Object.fromEntries(seats),
  };
}
