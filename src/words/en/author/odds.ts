import { percent } from "../grammar.ts";

/** The table of odds, which the console and `bigboard odds` both show. */
export const oddsWords = {
  title: "The odds of one spin",
  round: (round: number): string => `Round ${round}`,
  whammy: "Whammy",
  extraSpin: "Extra spin",
  meanGain: "Mean gain",
  percent: (share: number): string => percent(share, 1),
  assumptions:
    "Exact for one spin, with every square and face equally likely. A prize counts as the mean of the round's list. The player has no score and no Whammy, so a Whammy loses nothing, Double adds nothing and Add-A-One adds 10. On a move they avoid a Whammy, then take the most money, then a spin, and the faces on offer are taken to be independent.",
};
