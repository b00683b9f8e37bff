import type { JSX } from "preact";
import { useBoardWords } from "../../shared/words.ts";
import { Bulb, Drawing } from "../icons.tsx";
import { Whammy } from "./figure.tsx";
import { PROPS } from "./props.tsx";
import type { SkitName } from "./skit-names.ts";

const FIGURES = { cheer: <Whammy pose="cheer" />, reach: <Whammy pose="reach" />, bulb: <Bulb /> };

/**
 * Where a part ends up: left, top and size, on a stage 100 wide and 40 high. Then its motion, from skits.css,
 * and how many seconds late that starts. With no motion at all, a skit is its own last picture.
 */
type Part = readonly [keyof typeof PROPS | keyof typeof FIGURES, number, number, number, string, number?];

const SKITS: Readonly<Record<SkitName, readonly Part[]>> = {
  vacuum: [
    ["sack", 72, 15, 25, "sucked"],
    ["vacuum", 39, 9, 31, "gulp"],
    ["reach", 8, 3, 37, "enter"],
    ["coin", 74, 22, 6, "spill", 1.9],
  ],
  magnet: [
    ["magnet", 42, 15, 21, "enter"],
    ["reach", 9, 3, 37, "enter"],
    ["coin", 62, 14, 8, "pulled", 0.9],
    ["coin", 62, 28, 8, "pulled", 1.15],
    ["coin", 69, 12, 8, "pulled", 1.4],
    ["coin", 69, 30, 8, "pulled", 1.6],
    ["coin", 76, 14, 8, "pulled", 1.8],
    ["coin", 76, 27, 8, "pulled", 2],
    ["sack", 83, 22, 18, "drained"],
  ],
  weight: [
    ["sack", 54, 12, 28, "flattened"],
    ["weight", 50, 1, 36, "dropped"],
    ["coin", 88, 33, 7, "spill", 1.3],
    ["cheer", 10, 3, 37, "hop-in"],
  ],
  saucer: [
    ["beam", 39, 18, 22, "beam"],
    ["sack", 42, 24, 16, "lifted"],
    ["cheer", 40, 0, 20, "swoop"],
    ["saucer", 27, -8, 46, "swoop"],
  ],
  hat: [
    ["sack", 60, 20, 20, "vanish"],
    ["sock", 63, 25, 15, "appear"],
    ["hat", 58, 0, 24, "cover"],
    ["wand", 43, 13, 14, "wave"],
    ["reach", 10, 3, 37, "enter"],
  ],
  balloons: [
    ["balloons", 72, -3, 24, "float"],
    ["sack", 76, 16, 16, "float"],
    ["cheer", 14, 3, 37, "hop-in"],
  ],
  rocket: [
    ["rope", 23, 18, 22, "zoom"],
    ["sack", 13, 21, 19, "towed"],
    ["cheer", 52, 0, 28, "zoom"],
    ["rocket", 40, 5, 50, "zoom"],
  ],
  unplug: [
    ["socket", 58, 20, 19, "still"],
    ["bulb", 70, 10, 31, "dark"],
    ["plug", 37, 19, 15, "yank"],
    ["reach", 3, 3, 37, "yank"],
  ],
};

function drawing(name: Part[0]): JSX.Element {
  return name === "cheer" || name === "reach" || name === "bulb" ? (
    FIGURES[name]
  ) : (
    <Drawing>{PROPS[name]}</Drawing>
  );
}

/** Each part is a layer of its own that only moves or fades, which a Raspberry Pi draws without repainting. */
export function Skit({ name }: { readonly name: SkitName }): JSX.Element {
  const words = useBoardWords();
  return (
    <div class="bb-skit" role="img" aria-label={words.board.skits[name]} data-skit={name}>
      <div class="bb-skit-stage">
        {SKITS[name].map(([part, x, y, size, motion, lateS = 0]) => (
          <div data-motion={motion} style={{ "--x": x, "--y": y, "--size": size, "--late": `${lateS}s` }}>
            {drawing(part)}
          </div>
        ))}
      </div>
    </div>
  );
}
