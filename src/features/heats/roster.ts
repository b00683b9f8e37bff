import { z } from "zod";
import { MAX_SEATS, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import { FEWEST_HEAT_SEATS, MOST_CONTESTANTS } from "../../protocol/heats.ts";
import { UserError } from "../../system/user-error.ts";

export const seats1 = z.int().min(FEWEST_HEAT_SEATS).max(MAX_SEATS);

/** All that is prepared before the night. The draw and its results are kept apart from it. */
export const roster1 = z.object({
  names: z.array(z.string()).max(MOST_CONTESTANTS).readonly(),
  seats: seats1,
  finalSeats: seats1,
  finalPrizes: z.array(z.string()).readonly(),
});
export type Plan = z.output<typeof roster1>;

export const USUAL_PLAN: Plan = { names: [], seats: USUAL_SEATS, finalSeats: USUAL_SEATS, finalPrizes: [] };

export interface Roster {
  get(): Plan;
  change(changes: Partial<Plan>): void;
  /** Refuses names that are too many, or not all different. */
  check(names: readonly string[]): void;
  placeOf(name: string): number;
}

export function openRoster(port: ShowPort): Roster {
  const file = port.document("roster.json", roster1, (imported) => {
    plan = imported;
    port.viewChanged("host");
  });
  let plan: Plan = file.read() ?? USUAL_PLAN;
  return {
    get: () => plan,
    change(changes) {
      plan = { ...plan, ...changes };
      file.write(plan);
      port.viewChanged("host");
    },
    check(names) {
      if (names.length > MOST_CONTESTANTS)
        throw new UserError(port.words.heats.tooMany(names.length, MOST_CONTESTANTS));
      const keys = names.map(choiceKey);
      const twice = names.find((name, index) => keys.indexOf(choiceKey(name)) !== index);
      if (twice) throw new UserError(port.words.heats.onTheRoster(twice));
    },
    placeOf(name) {
      const place = plan.names.map(choiceKey).indexOf(choiceKey(name));
      if (place < 0) throw new UserError(port.words.heats.notOnTheRoster(name));
      return place;
    },
  };
}
