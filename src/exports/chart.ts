// `bigboard/chart`: the order of play, the show around it and the life of the cable. They run in a browser too.
export { createActor } from "xstate";
export { advance, deadlineOf, toPosition } from "../../machines/game/advance.ts";
export { gameChart } from "../../machines/game/chart.ts";
export { type Drawing, eventFor } from "../../machines/game/draws.ts";
export type { GameEvent } from "../../machines/game/events.ts";
export type { Offer } from "../../machines/game/offers.ts";
export { type GamePrompt, promptOf } from "../../machines/game/prompt.ts";
export { type BrokenRule, brokenRule } from "../../machines/game/refusal.ts";
export type { GameInput } from "../../machines/game/setup.ts";
export { linkChart } from "../../machines/link/chart.ts";
export type { LinkEvent, LinkOrder } from "../../machines/link/setup.ts";
export { showChart } from "../../machines/show/chart.ts";
export type { ShowEvent } from "../../machines/show/events.ts";
