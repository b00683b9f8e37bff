import type { JSX } from "preact";
import { at } from "../../../machines/rules/basics.ts";

/** A heart, a hexagon and a drop, since a seat has none of these. */
const SHAPES = [
  {
    path: "M12 23C5 17.5 .5 13.5 .5 8A6.3 6.3 0 0 1 12 4.4 6.3 6.3 0 0 1 23.5 8c0 5.5-4.5 9.5-11.5 15z",
    baseline: 16.5,
  },
  { path: "M6 1.6h12L24 12l-6 10.4H6L0 12z", baseline: 17 },
  { path: "M12 0c5 5 9.5 9.5 9.5 14.5a9.5 9.5 0 0 1-19 0C2.5 9.5 7 5 12 0z", baseline: 19.5 },
];

/** A choice's number in its own shape. Inside `data-choice` it takes that choice's colours. */
export function ChoiceMark({ choice }: { readonly choice: number }): JSX.Element {
  const { path, baseline } = at(SHAPES, choice - 1);
  return (
    <svg class="choice-mark" viewBox="0 0 24 24" role="img" aria-label={String(choice)}>
      <path d={path} />
      <text x="12" y={baseline}>
        {choice}
      </text>
    </svg>
  );
}
