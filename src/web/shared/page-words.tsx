import { type ComponentChild, render } from "preact";
import { present } from "../../../machines/rules/basics.ts";
import type { Language } from "../../protocol/languages.ts";
import type { PublicView } from "../../protocol/views.ts";
import type { ShowWords } from "../../words/catalogues.ts";
import type { Connection } from "./connection.ts";
import { WordsContext } from "./words.ts";

interface PageWords<Words> {
  /** Not before the page is drawn. */
  current(): Words;
  /** Draws the page once its words have come, and again whenever the show's language changes. */
  draw(connection: Connection<PublicView>, page: ComponentChild): void;
}

/** `load` fetches one language's catalogue for this page, and no other. */
export function pageWords<Words extends ShowWords>(
  load: (language: Language) => Promise<Words>,
  titleIn: (words: Words) => string,
): PageWords<Words> {
  let current: Words | null = null;
  let wanted: Language | undefined;
  return {
    current: () => present(current),
    draw(connection, page) {
      async function speakIn(language: Language): Promise<void> {
        wanted = language;
        const words = await load(language);
        if (language !== wanted) return;
        current = words;
        document.documentElement.lang = language;
        document.title = titleIn(words);
        render(<WordsContext.Provider value={words}>{page}</WordsContext.Provider>, document.body);
      }
      // The server has put the show's language there, so the words need not wait for the first view.
      void speakIn(document.documentElement.lang as Language);
      connection.onChange(({ view }) => {
        if (view && view.settings.language !== wanted) void speakIn(view.settings.language);
      });
    },
  };
}
