import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { present } from "../../../machines/rules/basics.ts";
import type { Look } from "../../protocol/look.ts";
import type {
  BoardWords,
  ConsoleWords,
  PodiumWords,
  RigPageWords,
  ShowWords,
} from "../../words/catalogues.ts";
import { withWhammyName } from "../../words/whammy-name.ts";
import { useLook } from "./look.ts";

/** Each page provides its own catalogue here, once. The console's holds the board's, which it embeds. */
export const WordsContext = createContext<ShowWords | null>(null);

const NAMED = new WeakMap<Look, { plain: ShowWords; named: ShowWords }>();

/** The page's catalogue, with the look's name for the Whammy. */
export function useShowWords(): ShowWords {
  const [plain, look] = [present(useContext(WordsContext)), useLook()];
  if (NAMED.get(look)?.plain !== plain)
    NAMED.set(look, { plain, named: withWhammyName(plain, look.whammyName, look.whammyPlural) });
  return NAMED.get(look)?.named ?? plain;
}

export const useBoardWords = (): BoardWords => useShowWords() as BoardWords;
export const useConsoleWords = (): ConsoleWords => useShowWords() as ConsoleWords;
export const usePodiumWords = (): PodiumWords => useShowWords() as PodiumWords;
export const useRigPageWords = (): RigPageWords => useShowWords() as RigPageWords;
