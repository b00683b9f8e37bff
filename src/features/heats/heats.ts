import { isDeepStrictEqual } from "node:util";
import { at, oneOf, shuffled } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { type NewGame, questionsInAGame } from "../../engine/commands/new-game.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import {
  type BracketView,
  FEWEST_HEAT_SEATS,
  type HeatsView,
  type HeatTitle,
  type heatsCommands,
  type NextHeat,
} from "../../protocol/heats.ts";
import { UserError } from "../../system/user-error.ts";
import { gamesLeft, type Heats, isReady, onwardFrom, withHeat, withoutLastResult } from "./bracket.ts";
import { type ContestantParts, contestantHandlers } from "./contestants.ts";
import { drawHeats } from "./draw.ts";
import { type Draw, openProgress } from "./progress.ts";
import { openRoster } from "./roster.ts";
import { heatViews, titleOf } from "./view.ts";

export interface HeatsNeeds extends Pick<ContestantParts, "readNames"> {
  /** The ruleset of the next game. */
  readonly rules: () => Ruleset;
  readonly questionsNotYetAsked: () => number;
  /** Deletes finished games, and puts their prizes back in stock. */
  readonly takeBack: (games: readonly string[]) => void;
  /** The next heat may have changed. */
  readonly changed: () => void;
}

export interface HeatsFeature extends Feature<typeof heatsCommands, HeatsView> {
  bracket(): BracketView | null;
  onShow(): HeatTitle | null;
  /** Null before the draw, and after the final. */
  next(): NextHeat | null;
  /** Until the final is done, its prizes stay out of every other game, whether that is a heat or not. */
  withPrizesKept(game: NewGame): NewGame;
}

const gamesIn = (heats: Heats): string[] => heats.flatMap(({ results }) => results.map(({ game }) => game));
const namesIn = ({ contestants }: Draw): string[] => contestants.map(({ name }) => name);

/** A knockout of many games, from a roster to a final. */
export function openHeats(port: ShowPort, needs: HeatsNeeds): HeatsFeature {
  const roster = openRoster(port);
  /** Once there is a draw, the roster follows it. */
  function followDraw(draw: Draw | null): void {
    if (draw && !isDeepStrictEqual(namesIn(draw), roster.get().names))
      roster.change({ names: namesIn(draw) });
  }
  const progress = openProgress(port, (draw) => {
    followDraw(draw);
    port.viewChanged("all");
    needs.changed();
  });
  followDraw(progress.find());
  progress.follow();

  function bracket(): BracketView | null {
    const draw = progress.find();
    if (!draw) return null;
    const heats = heatViews(draw.heats, namesIn(draw), progress.running());
    return { heats, next: progress.next()?.heat.id ?? null, unit: needs.rules().unit };
  }

  function prizes(): HeatsView["prizes"] {
    const listed = needs.rules().rounds.flatMap((round) => round.prizes);
    return [...new Map(listed.map(({ name, value }) => [name, value]))]
      .map(([name, value]) => ({ name, value, forFinal: roster.get().finalPrizes.includes(name) }))
      .toSorted((a, b) => b.value - a.value);
  }

  function undoHeat(id: number): void {
    const { heat } = progress.standing(id);
    if (heat.results.length === 0) throw new UserError(port.words.heats.noResult);
    const draw = progress.get();
    const heats = withoutLastResult(draw.heats, id);
    const undone = gamesIn(draw.heats).filter((game) => !gamesIn(heats).includes(game));
    const followsFromIt = onwardFrom(heats, id).some((later) => later.id === progress.running());
    if (followsFromIt || undone.includes(port.game()?.header.id ?? "")) port.send({ type: "close-game" });
    // The draw goes last, so that after a power cut the result is still there to take back again.
    needs.takeBack(undone);
    progress.save({ ...draw, heats });
  }

  return {
    bracket,
    onShow() {
      const id = progress.onShow()?.header.heat?.id;
      return id === undefined ? null : titleOf(progress.get().heats, progress.standing(id).heat);
    },
    close: port.onChange(progress.follow),
    next() {
      const [draw, next] = [progress.find(), progress.next()];
      if (!draw || !next) return null;
      return {
        mark: { draw: draw.id, id: next.heat.id, contestants: next.contenders },
        players: next.contenders.map((one) => at(draw.contestants, one)),
      };
    },
    withPrizesKept(game) {
      const isKept = progress.next() && game.heat?.id !== progress.get().heats.at(-1)?.id;
      return isKept ? { ...game, withheld: roster.get().finalPrizes } : game;
    },
    view() {
      const plan = roster.get();
      const games = gamesLeft(progress.find()?.heats ?? drawHeats([...plan.names.keys()], plan));
      const needed = games.reduce((sum, count) => sum + count * questionsInAGame(needs.rules()), 0);
      return {
        roster: plan.names,
        seats: plan.seats,
        finalSeats: plan.finalSeats,
        prizes: prizes(),
        gamesLeft: games,
        questions: { needed, notYetAsked: needs.questionsNotYetAsked() },
        bracket: bracket(),
      };
    },
    handlers: {
      ...contestantHandlers(port, { roster, progress, readNames: needs.readNames }),
      "plan-heats"({ seats, finalSeats = seats, finalPrizes }) {
        const known = prizes().map(({ name }) => name);
        const listed = finalPrizes?.map((wanted) => {
          const found = known.find((name) => choiceKey(name) === choiceKey(wanted));
          if (!found) throw new UserError(port.words.heats.noSuchPrize(wanted, needs.rules().title));
          return found;
        });
        roster.change({
          ...(seats && { seats }),
          ...(finalSeats && { finalSeats }),
          ...(listed && { finalPrizes: listed }),
        });
      },
      "draw-heats"({ inOrder }) {
        const { names, seats, finalSeats } = roster.get();
        if (progress.find()?.heats.some(progress.hasBegun))
          throw new UserError(port.words.heats.alreadyBegun);
        if (names.length < FEWEST_HEAT_SEATS) throw new UserError(port.words.heats.tooFew(FEWEST_HEAT_SEATS));
        const order = inOrder ? [...names.keys()] : shuffled([...names.keys()], port.random);
        progress.save({
          id: `${port.clock.date()}-${port.random(2 ** 30)}`,
          seats,
          finalSeats,
          contestants: names.map((name) => ({ name, person: null })),
          heats: drawHeats(order, { seats, finalSeats }),
          chosen: null,
        });
        port.send({ type: "set-up", heats: true });
      },
      "choose-heat"({ heat }) {
        if (!isReady(progress.standing(heat))) throw new UserError(port.words.heats.notReady);
        progress.save({ ...progress.get(), chosen: heat });
        port.send({ type: "set-up", heats: true });
      },
      "decide-heat"({ heat: id, winner }) {
        const standing = progress.standing(id);
        if (!isReady(standing) || standing.heat.results.length === 0 || id === progress.running())
          throw new UserError(port.words.heats.nothingToDecide);
        const decided =
          winner === undefined ? oneOf(standing.contenders, port.random) : roster.placeOf(winner);
        if (!standing.contenders.includes(decided))
          throw new UserError(port.words.heats.notAContender(winner ?? ""));
        const draw = progress.get();
        progress.save({ ...draw, heats: withHeat(draw.heats, id, () => ({ decided })) });
      },
      "undo-heat": ({ heat }) => undoHeat(heat),
      "clear-heats"() {
        progress.save(null);
        port.send({ type: "set-up", heats: false });
      },
    },
  };
}
