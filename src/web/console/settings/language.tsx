import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGES, type Language, languageAmong } from "../../../protocol/languages.ts";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";

/** Until somebody has chosen, the show takes the language of the first console's browser. */
export function useBrowsersLanguage({ languageChosen }: HostView, send: Send): void {
  useEffect(() => {
    if (!languageChosen) void send({ type: "settings", language: languageAmong(navigator.languages) });
  }, [languageChosen, send]);
}

function ownName(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(language));
}

export function LanguageField({
  chosen,
  act,
}: {
  readonly chosen: Language;
  readonly act: Send;
}): JSX.Element {
  const words = useConsoleWords();
  return (
    <label class="field">
      {words.settings.language}
      <select
        value={chosen}
        onChange={(event) => act({ type: "settings", language: event.currentTarget.value as Language })}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {ownName(language)}
          </option>
        ))}
      </select>
    </label>
  );
}
