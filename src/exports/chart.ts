// `bigboard/chart`: the order of play. It runs in a browser too.
export { advance, deadlineOf } from "../../machines/game/advance.ts";
export { gameChart } from "../../machines/game/chart.ts";
export type { GameEvent } from "../../machines/game/events.ts";
export { type BrokenRule, brokenRule } from "../../machines/game/refusal.ts";
