import { type Prospect, type Prospects, STEPS } from "./prospects.ts";

/** A player as the search sees them. */
export interface Contender {
  readonly score: number;
  readonly earned: number;
  readonly passed: number;
  readonly whammies: number;
  readonly out: boolean;
}

/** Scores at which rivals are compared: close together where most games end, far apart beyond. */
const FIRST_STRIDE_STEPS = 16;
const STRIDE_GROWTH = 1.2;

/** The chance that a player with `steps` ends with at most `limit`. Being out counts as less than any score. */
function atMost({ clean, afterWhammy }: Prospect, steps: number, limit: number): number {
  const out = 1 - (clean[STEPS] ?? 0) - (afterWhammy[STEPS] ?? 0);
  if (limit < 0) return out;
  const unhurt = limit < steps ? 0 : (clean[Math.min(STEPS, limit - steps) | 0] ?? 0);
  return out + unhurt + (afterWhammy[Math.min(STEPS, limit) | 0] ?? 0);
}

/** A player who will spin again, with their chance of ending at or below each edge of a band of scores. */
interface Spinner {
  readonly index: number;
  readonly steps: number;
  readonly prospect: Prospect;
  below: number;
  next: number;
}

/** Shares out the games in which somebody ends above `from`, band of scores by band of scores. */
function race(spinners: readonly Spinner[], from: number, shares: number[]): void {
  let highest = from;
  for (const spinner of spinners) highest = Math.max(highest, spinner.steps);
  let stride = Math.max(FIRST_STRIDE_STEPS, highest / 32);
  for (let limit = from; limit <= highest + STEPS; stride *= STRIDE_GROWTH) {
    limit += stride;
    let rise = 1;
    let fall = 1;
    let weight = 0;
    for (const spinner of spinners) {
      spinner.next = atMost(spinner.prospect, spinner.steps, limit);
      rise *= spinner.next;
      fall *= spinner.below;
      weight += keenness(spinner);
    }
    // The best score lies in this band with the chance `rise - fall`.
    for (const spinner of spinners) {
      if (weight > 0)
        shares[spinner.index] = (shares[spinner.index] ?? 0) + ((rise - fall) * keenness(spinner)) / weight;
      spinner.below = spinner.next;
    }
  }
}

function keenness({ below, next }: Spinner): number {
  return next > below ? (next - below) / (next + below) : 0;
}

/** Each player's share of the game if all press every spin from here on. Exact once the game is over. */
export function estimate(
  prospects: Prospects,
  round: number,
  isLastRound: boolean,
  players: readonly Contender[],
): number[] {
  const spinners: Spinner[] = [];
  let best = -1;
  let leaders = 0;
  let index = 0;
  for (const { score, earned, passed, whammies, out } of players) {
    if (!out && (earned + passed > 0 || !isLastRound)) {
      const prospect = prospects.of(round, earned + passed, whammies);
      spinners.push({ index, steps: score / prospects.step, prospect, below: 0, next: 0 });
    } else if (!out && score >= best) {
      leaders = score > best ? 1 : leaders + 1;
      best = score;
    }
    index++;
  }

  const limit = best < 0 ? -1 : best / prospects.step;
  let allBelow = 1;
  for (const spinner of spinners) {
    spinner.below = atMost(spinner.prospect, spinner.steps, limit);
    allBelow *= spinner.below;
  }
  const shares = players.map(({ score, earned, passed, out }) =>
    !out && score === best && earned + passed === 0 ? allBelow / leaders : 0,
  );
  if (spinners.length > 1) race(spinners, limit, shares);
  else if (spinners[0]) shares[spinners[0].index] = 1 - allBelow;
  return shares;
}
