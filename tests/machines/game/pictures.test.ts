import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameChart } from "../../../machines/game/chart.ts";
import { guardNames, statesUnder, transitionsOf } from "../../../scripts/chart-parts.ts";
import { CHART_FOLDER, chartPictures } from "../../../scripts/chart-pictures.ts";

const pictures = await chartPictures();

test("the pictures in the docs are those of today's chart", () => {
  const stale = Object.keys(pictures).filter(
    (name) => readFileSync(join(CHART_FOLDER, name), "utf8") !== pictures[name],
  );
  expect(stale, "run npm run chart").toEqual([]);
  expect(readdirSync(CHART_FOLDER).sort()).toEqual(Object.keys(pictures).sort());
});

test("the pictures name every state, event and guard", () => {
  const letters = (text) => text.toLowerCase().replaceAll(" ", "");
  const drawn = letters(
    Object.values(pictures)
      .join("")
      .match(/(?<=>)[^<]*(?=<\/text>)/g)
      .join("|"),
  );
  const states = statesUnder(gameChart.root);
  const names = [
    ...states.map((state) => state.key),
    ...gameChart.events,
    ...states.flatMap(transitionsOf).flatMap(guardNames),
  ];
  expect(names.filter((name) => !drawn.includes(letters(name)))).toEqual([]);
});
