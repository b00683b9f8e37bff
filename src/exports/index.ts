// `bigboard`: the chart, the rules and the rig together, and the readers of rulesets and score sheets.
export * from "./chart.ts";
export * from "./readers.ts";
export * from "./rig.ts";
export * from "./rules.ts";
