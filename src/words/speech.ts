import type { Language } from "../protocol/languages.ts";
import type { Words } from "./catalogues.ts";
import { withWhammyName } from "./whammy-name.ts";

/** The program's words, and the means to change them under everything that holds them. */
export interface Speech {
  /** Always the same object. Its parts are replaced, so look a word up when it is said. */
  readonly words: Words;
  /** Resolves once `words` are in that language, or in one that was asked for since. */
  speakIn(language: Language): Promise<void>;
  nameWhammy(name: string, plural: string): void;
}

async function load(language: Language): Promise<Words> {
  return (await import(`./${language}/program.ts`)).program;
}

export async function openSpeech(first: Language): Promise<Speech> {
  let plain = await load(first);
  let wanted = first;
  let whammy = { name: "", plural: "" };
  const words = { ...plain };
  const refill = (): void => void Object.assign(words, withWhammyName(plain, whammy.name, whammy.plural));
  return {
    words,
    async speakIn(language) {
      wanted = language;
      const loaded = await load(language);
      if (language !== wanted) return;
      plain = loaded;
      refill();
    },
    nameWhammy(name, plural) {
      whammy = { name, plural };
      refill();
    },
  };
}
