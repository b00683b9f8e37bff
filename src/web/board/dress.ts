import { useMemo } from "preact/hooks";
import type { Look } from "../../protocol/look.ts";
import { mediaUrl } from "../shared/look.ts";
import { paletteStyle } from "../shared/palette.ts";

/** The CSS properties that put a board in a show's colours and background. */
export function useDress({ palette, background }: Look): Record<string, string> {
  return useMemo(
    () => ({
      ...paletteStyle(palette, background !== null),
      "--picture": background ? `url(${mediaUrl(background)})` : "none",
    }),
    [palette, background],
  );
}
