import { at } from "../../../machines/rules/basics.ts";
import { orThrow } from "../../engine/commands/dispatch.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { ClassList } from "../../protocol/classroom.ts";
import type { Handlers } from "../../protocol/command.ts";
import type { heatsCommands } from "../../protocol/heats.ts";
import { SAME_PERSON } from "../../protocol/people.ts";
import { UserError } from "../../system/user-error.ts";
import { type Heats, onwardFrom, standingsOf, withHeat } from "./bracket.ts";
import { spareSeats, withLateEntry } from "./draw.ts";
import type { Progress } from "./progress.ts";
import type { Roster } from "./roster.ts";

type Commands = Pick<
  typeof heatsCommands,
  "set-roster" | "add-contestant" | "rename-contestant" | "remove-contestant" | "no-show"
>;

export interface ContestantParts {
  readonly roster: Roster;
  readonly progress: Progress;
  readonly readNames: (pasted: string) => ClassList;
}

/** Who takes part: the roster, late entries and no-shows. */
export function contestantHandlers(
  port: ShowPort,
  { roster, progress, readNames }: ContestantParts,
): Handlers<Commands> {
  function setNames(names: readonly string[]): void {
    if (progress.find()) throw new UserError(port.words.heats.alreadyDrawn);
    roster.check(names);
    roster.change({ names });
  }

  function enteredLate(heats: Heats, late: number): Heats {
    const entered = withLateEntry(heats, late, progress.get(), progress.hasBegun);
    if (!entered) throw new UserError(port.words.heats.tooLate);
    return entered;
  }

  /** One who has a bye is missed in the heat after it. */
  function withNoShow(heats: Heats, one: number, name: string): Heats {
    const due = standingsOf(heats).find(({ contenders, through }) => !through && contenders.includes(one));
    if (!due) throw new UserError(port.words.heats.notDue(name));
    if (due.heat.id === progress.running()) throw new UserError(port.words.heats.isPlaying(name));
    return withHeat(heats, due.heat.id, ({ absent }) => ({ absent: [...absent, one] }));
  }

  /** They get their place back if it is still there. Otherwise one who has not played yet is a late entry. */
  function withReturn(heats: Heats, one: number, name: string): Heats {
    const missed = standingsOf(heats).find(({ heat }) => heat.absent.includes(one));
    if (!missed) return heats;
    const { heat } = missed;
    const back = withHeat(heats, heat.id, ({ absent }) => ({
      absent: absent.filter((other) => other !== one),
    }));
    const hasAPlace =
      heat.id !== progress.running() &&
      !onwardFrom(heats, heat.id).slice(1).some(progress.hasBegun) &&
      (!heat.entered.includes(one) || spareSeats(heats, heat, progress.get()) > 0) &&
      standingsOf(back).some((standing) => standing.heat.id === heat.id && standing.contenders.includes(one));
    if (hasAPlace) return back;
    if (!heat.entered.includes(one) || heat.results.some(({ players }) => players.includes(one)))
      throw new UserError(port.words.heats.missedIt(name));
    return enteredLate(
      withHeat(back, heat.id, ({ entered }) => ({ entered: entered.filter((other) => other !== one) })),
      one,
    );
  }

  return {
    "set-roster"({ list }) {
      const { names, layout, leftOut } = readNames(list);
      if (layout === null) throw new UserError(port.words.heats.unclearList);
      if (names.length === 0) throw new UserError(port.words.heats.noNames);
      setNames(names);
      return { leftOut };
    },
    "remove-contestant": ({ contestant }) =>
      setNames(roster.get().names.toSpliced(roster.placeOf(contestant), 1)),
    "add-contestant"({ name }) {
      const [draw, names] = [progress.find(), [...roster.get().names, name]];
      if (!draw) return setNames(names);
      roster.check(names);
      const heats = enteredLate(draw.heats, draw.contestants.length);
      progress.save({ ...draw, heats, contestants: [...draw.contestants, { name, person: null }] });
    },
    "rename-contestant"({ contestant, name }) {
      const [draw, one] = [progress.find(), roster.placeOf(contestant)];
      const names = roster.get().names.with(one, name);
      if (!draw) return setNames(names);
      roster.check(names);
      const seat = (progress.onShow()?.header.heat?.contestants.indexOf(one) ?? -1) + 1;
      if (seat > 0) orThrow(port.send({ type: "rename", seat, name, person: SAME_PERSON }));
      else
        progress.save({
          ...draw,
          contestants: draw.contestants.with(one, { ...at(draw.contestants, one), name }),
        });
    },
    "no-show"({ contestant, absent }) {
      const draw = progress.get();
      progress.save({
        ...draw,
        heats: (absent ? withNoShow : withReturn)(draw.heats, roster.placeOf(contestant), contestant),
      });
    },
  };
}
