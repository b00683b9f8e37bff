import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { present } from "../../../machines/rules/basics.ts";
import type {
  BoardWords,
  ConsoleWords,
  PodiumWords,
  RigPageWords,
  ShowWords,
} from "../../words/catalogues.ts";

/** Each page provides its own catalogue here, once. The console's holds the board's, which it embeds. */
export const WordsContext = createContext<ShowWords | null>(null);

export const useShowWords = (): ShowWords => present(useContext(WordsContext));
export const useBoardWords = (): BoardWords => useShowWords() as BoardWords;
export const useConsoleWords = (): ConsoleWords => useShowWords() as ConsoleWords;
export const usePodiumWords = (): PodiumWords => useShowWords() as PodiumWords;
export const useRigPageWords = (): RigPageWords => useShowWords() as RigPageWords;
