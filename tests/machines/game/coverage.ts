import { gameChart } from "../../../machines/game/chart.ts";
import { coverageOf } from "../coverage.ts";

export const { goals: GOALS, goalsOf, coveringPaths, tally } = coverageOf(gameChart);
