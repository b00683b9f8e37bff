import type { Vote } from "../../protocol/phones.ts";
import type { Phone } from "./roster.ts";

const CHOICES = [1, 2, 3];

/** A pupil has one vote, whichever phone they are on. */
export function voterOf(phone: Phone): string {
  return phone.pupil?.id ?? phone.id;
}

export function isBy(phone: Phone): (vote: Vote) => boolean {
  return (vote) => vote.phone === phone.id || vote.pupil === voterOf(phone);
}

/** The votes of the phones that a team has now, earliest first. */
export function votesOf(team: readonly Phone[], votes: readonly Vote[]): Vote[] {
  const members = new Set(team.flatMap((phone) => [phone.id, voterOf(phone)]));
  return votes.filter((vote) => members.has(vote.phone) || members.has(vote.pupil ?? vote.phone));
}

export function tally(votes: readonly Vote[]): number[] {
  return CHOICES.map((choice) => votes.filter((vote) => vote.choice === choice).length);
}

/** The choice with the most votes. Of two that tie, the one that was voted for first. */
export function leader(votes: readonly Vote[]): number | null {
  const counts = tally(votes);
  return votes.find(({ choice }) => counts[choice - 1] === Math.max(...counts))?.choice ?? null;
}
