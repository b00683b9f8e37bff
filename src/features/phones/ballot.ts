import type { Seat } from "../../../machines/rules/basics.ts";
import type { Phone, Roster } from "./roster.ts";

const CHOICES = [1, 2, 3];

/** The phones' votes on one question. A vote counts for the seat that its phone has now. */
export class Ballot {
  readonly window: number;
  readonly #roster: Roster;
  /** Earliest first. */
  readonly #votes = new Map<string, number>();

  constructor(window: number, roster: Roster) {
    this.window = window;
    this.#roster = roster;
  }

  cast(id: string, choice: number): void {
    if (this.#votes.get(id) === choice) return;
    this.#votes.delete(id);
    this.#votes.set(id, choice);
  }

  voteOf(id: string): number | null {
    return this.#votes.get(id) ?? null;
  }

  tally(seat: Seat): number[] {
    const votes = this.#votesOf(seat);
    return CHOICES.map((choice) => votes.filter((vote) => vote === choice).length);
  }

  /** The choice with the most votes. Of two that tie, the one that was voted for first. */
  leader(seat: Seat): number | null {
    const tally = this.tally(seat);
    return this.#votesOf(seat).find((choice) => tally[choice - 1] === Math.max(...tally)) ?? null;
  }

  /** True once one choice has more than half of those who can vote, or all of them have voted. */
  isSettled(seat: Seat, canVote: (phone: Phone) => boolean): boolean {
    const voters = this.#roster.team(seat).filter((phone) => this.#votes.has(phone.id) || canVote(phone));
    return Math.max(...this.tally(seat)) * 2 > voters.length || this.#votesOf(seat).length === voters.length;
  }

  #votesOf(seat: Seat): number[] {
    return [...this.#votes].filter(([id]) => this.#roster.find(id)?.seat === seat).map(([, vote]) => vote);
  }
}
