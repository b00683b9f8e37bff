import { at, SEATS, type Seat } from "../../../../machines/rules/basics.ts";
import { choiceKey } from "../../../../machines/rules/question.ts";
import type { Computer } from "../../../protocol/game-commands.ts";
import type { Champion } from "../../../protocol/records.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { type Action, sends } from "../play/action.ts";
import type { LineUp } from "../tab-props.ts";

export interface SeatDraft {
  /** Null until the host types, so that a champion's or a phone's name can fill it. */
  readonly name: string | null;
  readonly computer: Computer | null;
  readonly members: readonly string[];
}

/** The set-up form as the host has filled it in so far. */
export interface Draft {
  readonly seats: readonly SeatDraft[];
  readonly rules: string | null;
  readonly className: string | null;
}

export const BLANK_DRAFT: Draft = {
  seats: SEATS.map(() => ({ name: null, computer: null, members: [] })),
  rules: null,
  className: null,
};

export function withLineUp(draft: Draft, { players, rules, className }: LineUp): Draft {
  return {
    ...draft,
    seats:
      players?.map(({ name, computer = null, members = [] }) => ({ name, computer, members })) ?? draft.seats,
    rules: rules ?? draft.rules,
    className: className ?? (players ? null : draft.className),
  };
}

/** Teams and computers stay for the next game. People make way for the next in the queue. */
export function forNextGame(draft: Draft): Draft {
  const stays = (seat: SeatDraft): boolean => seat.computer !== null || seat.members.length > 0;
  return { ...draft, seats: draft.seats.map((seat) => (stays(seat) ? seat : { ...seat, name: null })) };
}

export function rulesOf(draft: Draft, { rulesets }: HostView): HostView["rulesets"]["list"][number] {
  const named = (name: string | null) => rulesets.list.find((rules) => rules.name === name);
  return named(draft.rules) ?? named(rulesets.chosen) ?? at(rulesets.list, 0);
}

function championsOf(draft: Draft, view: HostView): readonly Champion[] {
  return rulesOf(draft, view).champions ? view.champions : [];
}

/** The name in a seat's box: typed, or else its champion's, or else its phone's. */
export function nameIn(draft: Draft, view: HostView, seat: Seat): string {
  const { name, computer } = at(draft.seats, seat - 1);
  if (name !== null || computer) return name ?? "";
  const champion = championsOf(draft, view).find((reigning) => reigning.seat === seat);
  return view.phones.seatNames[seat - 1] ?? champion?.name ?? "";
}

export function standInName(words: ConsoleWords, draft: Draft, seat: Seat): string {
  return at(draft.seats, seat - 1).computer
    ? at(words.game.demoNames, seat - 1)
    : words.game.defaultName(seat);
}

function playingName(words: ConsoleWords, draft: Draft, view: HostView, seat: Seat): string {
  return nameIn(draft, view, seat).trim() || standInName(words, draft, seat);
}

export function championIn(
  words: ConsoleWords,
  draft: Draft,
  view: HostView,
  seat: Seat,
): Champion | undefined {
  const key = choiceKey(playingName(words, draft, view, seat));
  return championsOf(draft, view).find((champion) => choiceKey(champion.name) === key);
}

export function isShort(draft: Draft, view: HostView): boolean {
  return view.library.available < rulesOf(draft, view).questions;
}

export function isRunning({ game }: HostView): boolean {
  return game !== null && game.step !== "over";
}

export function startAction(words: ConsoleWords, draft: Draft, view: HostView): Action {
  const players = draft.seats.map(({ computer, members }, index) => ({
    name: playingName(words, draft, view, index + 1),
    computer: computer ?? undefined,
    members: [...members],
  }));
  const topUp = isShort(draft, view);
  const label = isRunning(view)
    ? words.setUp.abandonAndStart
    : topUp
      ? words.setUp.topUpAndStart
      : words.setUp.start;
  const rules = rulesOf(draft, view).name;
  return sends(label, {
    type: "new-game",
    players,
    rules,
    className: draft.className ?? undefined,
    topUp,
    abandon: isRunning(view),
  });
}
