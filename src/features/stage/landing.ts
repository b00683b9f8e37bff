import { isDeepStrictEqual } from "node:util";
import { NO_STAGE, type StageSetUp } from "../../protocol/stage.ts";

/**
 * For a show file, whose addresses were meant for another network: they could fire a stranger's desk, and OSC in
 * lets others run the show with no key. So an output stays on only if it is on here already, exactly as it comes.
 */
export function landedStage({ oscOut, oscIn, sacn }: StageSetUp, here: StageSetUp | null): StageSetUp {
  const known = outputsOf(here ?? NO_STAGE);
  const landed = <Output extends { readonly on: boolean }>(output: Output): Output => ({
    ...output,
    on: output.on && known.some((own) => isDeepStrictEqual(own, output)),
  });
  return { oscOut: oscOut.map(landed), oscIn: oscIn && landed(oscIn), sacn: sacn.map(landed) };
}

const outputsOf = ({ oscOut, oscIn, sacn }: StageSetUp) => [...oscOut, ...(oscIn ? [oscIn] : []), ...sacn];

export const countOn = (setUp: StageSetUp): number => outputsOf(setUp).filter(({ on }) => on).length;
