import { at } from "../../../machines/rules/basics.ts";
import type { Step } from "../../../machines/rules/position.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import type { Advice, AdviceView, adviceCommands } from "../../protocol/advice.ts";
import type { Feature } from "../../protocol/command.ts";
import { weighMoves } from "./expert/weigh.ts";

const WAITING_STEPS: readonly Step[] = ["deciding", "moving", "choosing"];
/** The search holds the process up, so the screens get the step first. */
const AFTER_THE_SCREENS_MS = 50;

function adviceFor({ header, position }: LiveGame): Advice {
  const weighed = weighMoves(header.rules, position, { thorough: true });
  return {
    window: position.window,
    chances: at(weighed, 0).shares,
    moves: weighed.map(({ move, shares }) => ({ move, chance: at(shares, move.seat - 1) })),
  };
}

export function openAdvice(port: ShowPort): Feature<typeof adviceCommands, AdviceView> {
  let on = false;
  let advice: Advice | null = null;
  const waits = (game: LiveGame | null): game is LiveGame =>
    on && game !== null && WAITING_STEPS.includes(game.position.step);
  const advise = (): void => {
    const game = port.game();
    advice = waits(game) ? adviceFor(game) : null;
    port.viewChanged("host");
  };
  return {
    close: timedActions(port, (game) =>
      waits(game) ? [{ afterMs: AFTER_THE_SCREENS_MS, act: advise }] : [],
    ),
    view: () => ({ on, advice: advice?.window === port.game()?.position.window ? advice : null }),
    handlers: {
      advice(args) {
        on = args.on;
        advise();
      },
    },
  };
}
