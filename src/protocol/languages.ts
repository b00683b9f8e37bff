/** Each is a folder of `src/words`. */
export const LANGUAGES = ["en", "es", "de", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = "en";

/** The built-in questions are not translated. */
export const BUILT_IN_LANGUAGE: Language = "en";

/** The first of a browser's tags, such as "de-AT", that there are words for. */
export function languageAmong(tags: readonly string[]): Language {
  const known = tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split("-")[0]));
  return known[0] ?? DEFAULT_LANGUAGE;
}
