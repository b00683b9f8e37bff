// Stands in for vitest in the mutation run.
// A test runs as it is declared, and the first failure ends the run.

import {
  chai,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const { expect } = chai;
globalThis[GLOBAL_EXPECT] = expect;
setState({}, expect);

function run(name, body) {
  if (body() instanceof Promise)
    throw new Error(`"${name}" is async, so the mutation run cannot wait for it.`);
}

run.each = (rows) => (name, body) => {
  for (const row of rows) run(name, () => (Array.isArray(row) ? body(...row) : body(row)));
};

export { run as describe, run as test };
