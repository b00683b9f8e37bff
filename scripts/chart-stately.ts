import type { AnyStateMachine } from "xstate";
import { actionName, conditionsOf } from "./chart-parts.ts";

/** The editor reads code without running it, so each guard and action becomes one name, and functions are left out. */
function named(key: string, value: unknown): unknown {
  if (key === "guard")
    return conditionsOf(value)
      .map(({ name, negated }) => (negated ? `not ${name}` : name))
      .join(" and ");
  if (["entry", "exit", "actions"].includes(key)) return [value].flat().map(actionName);
  return key === "context" ? undefined : value;
}

/** A chart as the one `createMachine` call that Stately's editor imports. */
export function statelyCode(chart: AnyStateMachine): string {
  return `// Written by \`npm run chart\`. In Stately's editor, choose Import in the Code panel and paste this file.
import { createMachine } from "xstate";

export const machine = createMachine(${JSON.stringify(chart.config, named, 2)});
`;
}
