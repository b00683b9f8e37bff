import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Look } from "../../protocol/look.ts";
import { PUBLIC_MEDIA_PATH } from "../../protocol/media-paths.ts";
import { PLAIN_LOOK } from "../../protocol/plain-look.ts";

/** Provide what `useSteadyLook` gives. */
export const LookContext = createContext<Look>(PLAIN_LOOK);

export const useLook = (): Look => useContext(LookContext);

/** Each view brings its own copy of the look. This one stays the same object until the look changes. */
export function useSteadyLook(look: Look = PLAIN_LOOK): Look {
  return useMemo(() => look, [JSON.stringify(look)]);
}

/** The address of a picture or a clip that the look names. */
export const mediaUrl = (id: string): string => `${PUBLIC_MEDIA_PATH}${id}`;
