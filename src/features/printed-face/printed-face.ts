import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import { checkRuleset } from "../../formats/rulesets/load.ts";
import type { Handlers } from "../../protocol/command.ts";
import { ENCLOSURE_SQUARE_MM, type FaceSize, type printedFaceCommands } from "../../protocol/printed-face.ts";
import type { RingLayout } from "../../rig/wiring.ts";
import { isCurrency } from "../../words/amounts.ts";
import type { Words } from "../../words/catalogues.ts";
import { faceLabel } from "../../words/face-label.ts";
import { inWords } from "../../words/phrase.ts";
import { pagesOf } from "./pages.ts";
import { printedSquares } from "./printable.ts";
import { grid, round } from "./shapes.ts";

/** A ruleset's board at true size, as one SVG for each sheet of paper. */
export function printedFace(words: Words, rules: Ruleset, ring: RingLayout, size: FaceSize): string[] {
  const unit = isCurrency(rules.unit) ? rules.unit : "";
  const squares = printedSquares(words, rules).map((face) => faceLabel(words, face, unit));
  const wording = { title: rules.title, legend: words.printedFace.legend, squares };
  const drawing = size.ringMm
    ? round(wording, size.ringMm, ring)
    : grid(wording, size.squareMm ?? ENCLOSURE_SQUARE_MM);
  return pagesOf(words, drawing, size.paper);
}

export function printingHandlers(
  port: ShowPort,
  ring: () => RingLayout,
): Handlers<typeof printedFaceCommands> {
  return {
    "print-face"({ ruleset, ...size }) {
      try {
        return printedFace(port.words, checkRuleset(ruleset, "", ""), ring(), size);
      } catch (error) {
        throw inWords(port.words, error);
      }
    },
  };
}
