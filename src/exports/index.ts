// `bigboard`: the chart, the rules and the rig together, the judge of typed answers, and the readers of rulesets and score sheets.
export { isNearMiss, isRightAnswer } from "../../machines/rules/answers/judge.ts";
export * from "./chart.ts";
export * from "./readers.ts";
export * from "./rig.ts";
export * from "./rules.ts";
