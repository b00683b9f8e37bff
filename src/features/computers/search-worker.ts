import { isDeepStrictEqual } from "node:util";
import { parentPort } from "node:worker_threads";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { weighMoves } from "./expert/weigh.ts";
import type { SearchRequest } from "./searcher.ts";

/** Each message brings a new copy of the ruleset, and what the search has worked out is kept by its identity. */
let known: Ruleset | undefined;

parentPort?.on("message", ({ rules, position, ...options }: SearchRequest) => {
  if (!known || !isDeepStrictEqual(known, rules)) known = rules;
  parentPort?.postMessage(weighMoves(known, position, options));
});
