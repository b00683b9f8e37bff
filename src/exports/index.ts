// `bigboard`: the chart, the rules and the rig together, and the readers of rulesets and score sheets.
export { loadRuleset } from "../formats/rulesets/load.ts";
export { replaySheet } from "../formats/sheets/replay.ts";
export * from "./chart.ts";
export * from "./rig.ts";
export * from "./rules.ts";
