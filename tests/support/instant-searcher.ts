import { weighMoves } from "../../src/features/computers/expert/weigh.ts";

/** Searches on the spot, so that a show on a fake clock waits for no thread. */
export const instantSearcher = {
  weigh({ rules, position, ...options }, answered) {
    answered(weighMoves(rules, position, options));
    return () => {};
  },
};
