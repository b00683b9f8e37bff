import { at } from "../../../machines/rules/basics.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import type { Advice, AdviceView, adviceCommands } from "../../protocol/advice.ts";
import type { Feature } from "../../protocol/command.ts";
import type { Cancel } from "../../system/clock.ts";
import { boardMoves } from "./board-moves.ts";
import type { Weighed } from "./expert/weigh.ts";
import type { Searcher } from "./searcher.ts";

function adviceFrom(window: number, weighed: readonly Weighed[]): Advice {
  return {
    window,
    chances: at(weighed, 0).shares,
    moves: weighed.map(({ move, shares }) => ({ move, chance: at(shares, move.seat - 1) })),
  };
}

/** Shows the host what the expert makes of each decision on the board. */
export function openAdvice(port: ShowPort, searcher: Searcher): Feature<typeof adviceCommands, AdviceView> {
  let on = false;
  let advice: Advice | null = null;
  let cancelSearch: Cancel = () => {};
  const waits = (game: LiveGame | null): game is LiveGame =>
    on && game !== null && boardMoves(game.header.rules, game.position).length > 0;

  const search = ({ header: { rules }, position }: LiveGame, done?: () => void): Cancel =>
    searcher.weigh({ rules, position, thorough: true }, (weighed) => {
      advice = weighed && adviceFrom(position.window, weighed);
      port.viewChanged("host");
      done?.();
    });

  const stop = timedActions(port, (game) => {
    const act = (): void => {
      cancelSearch();
      cancelSearch = search(game);
    };
    return waits(game) ? [{ afterMs: 0, act }] : [];
  });
  return {
    close() {
      stop();
      cancelSearch();
    },
    view: () => ({ on, advice: on && advice?.window === port.game()?.position.window ? advice : null }),
    handlers: {
      advice(args) {
        on = args.on;
        port.viewChanged("host");
        const game = port.game();
        // The reply waits for the search, so a program that asks and then reads the view finds the advice there.
        return waits(game) ? new Promise<void>((done) => search(game, done)) : undefined;
      },
    },
  };
}
