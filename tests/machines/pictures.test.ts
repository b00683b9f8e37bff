import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHARTS, chartFiles, picturesOf, STATELY_FOLDER } from "../../scripts/chart-files.ts";
import {
  actionName,
  conditionsOf,
  guardNames,
  statesUnder,
  transitionsOf,
} from "../../scripts/chart-parts.ts";

test("the pictures and the files for Stately's editor are those of today's charts", async () => {
  for (const [folder, files] of Object.entries(await chartFiles())) {
    expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
    const stale = Object.keys(files).filter(
      (name) => readFileSync(join(folder, name), "utf8") !== files[name],
    );
    expect(stale, "run npm run chart").toEqual([]);
  }
});

/** A chart as XState has understood it. */
function outline(chart) {
  const ids = (states) => states?.map((state) => state.id);
  const condition = ({ name, negated }) => (negated ? `not ${name}` : name);
  return statesUnder(chart.root).map((state) => ({
    state: [state.id, state.path, state.type, ids(state.initial.target)],
    effects: [state.entry.map(actionName), state.exit.map(actionName), state.invoke.map(({ src }) => src)],
    transitions: transitionsOf(state).map(({ eventType, guard, target, actions, reenter }) => [
      eventType,
      conditionsOf(guard).map(condition).join(" and "),
      ids(target),
      actions.map(actionName),
      reenter,
    ]),
  }));
}

describe.each(CHARTS.map((chart) => [chart.id, chart]))("the %s chart", (id, chart) => {
  test("its pictures name every state, event and guard", async () => {
    const letters = (text) => text.toLowerCase().replaceAll(" ", "");
    const drawn = letters(
      Object.values(await picturesOf(chart))
        .join("")
        .match(/(?<=>)[^<]*(?=<\/text>)/g)
        .join("|"),
    );
    const states = statesUnder(chart.root);
    const names = [
      ...states.map((state) => state.key),
      ...chart.events.filter((type) => !type.startsWith("xstate.")),
      ...states.flatMap(transitionsOf).flatMap(guardNames),
    ];
    expect(names.filter((name) => !drawn.includes(letters(name)))).toEqual([]);
  });

  test("XState builds the same states and transitions from its file for Stately's editor", async () => {
    const { machine } = await import(join(STATELY_FOLDER, `${id}.js`));
    expect(outline(machine)).toEqual(outline(chart));
  });
});
