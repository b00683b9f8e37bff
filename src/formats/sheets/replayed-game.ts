import { advance } from "../../../machines/game/advance.ts";
import type { GameEvent } from "../../../machines/game/events.ts";
import { brokenRule } from "../../../machines/game/refusal.ts";
import type { Seat } from "../../../machines/rules/basics.ts";
import { type Position, roundOf, type Step, seatsOf } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { Words } from "../../words/catalogues.ts";
import { Problem } from "../../words/phrase.ts";

/** Steps that only show the room something. A sheet has no line for them. */
const SHOWING_STEPS: readonly Step[] = ["intro", "revealed", "landed"];

/** A game being replayed. */
export class ReplayedGame {
  constructor(
    readonly words: Words,
    readonly rules: Ruleset,
    public position: Position,
  ) {}

  send(event: GameEvent): void {
    const next = advance(this.rules, this.position, event);
    if (!next) {
      const seat = "seat" in event ? event.seat : 0;
      const broken = brokenRule(this.rules, this.position, event);
      throw new Problem((words) => words.refusal[broken](seat));
    }
    this.position = next;
  }

  /** A board half is next. In a round with no question half, that is so from its start. */
  get awaitsOrder(): boolean {
    const { step } = this.position;
    return step === "tally" || (step === "intro" && roundOf(this.rules, this.position).questions === 0);
  }

  skipShowing(): void {
    while (SHOWING_STEPS.includes(this.position.step) && !this.awaitsOrder)
      this.send({ type: "NEXT", draw: 0 });
  }

  /** `lot` lists the players still in, or nobody for ties to go to the lower seat. */
  openBoard(lot: readonly Seat[]): void {
    this.send({ type: "OPEN_BOARD", lot: [...new Set([...lot, ...seatsOf(this.position)])], draw: 0 });
    this.skipShowing();
  }

  /** Goes on to where a player must act. A board half with no spins passes by itself. */
  settle(): void {
    while (this.awaitsOrder) this.openBoard([]);
  }

  /** Refuses a line by saying what is due instead. */
  refuse(): void {
    const now = this.position;
    if (now.step === "over") throw new Problem((words) => words.sheet.gameOver);
    if (now.step === "ready")
      throw new Problem((words) => words.sheet.questionFirst(now.asked + 1, now.round));
    throw new Problem((words) => words.sheet.spinsFirst(now.round));
  }
}
