import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { RulesetFault } from "../../../protocol/rulesets.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";

export const FaultsContext = createContext<readonly RulesetFault[]>([]);

/** Tells whether anything is wrong at a place in the draft, such as "round1.prizes.0.value", or within it. */
export function useIsFaulty(): (place: string) => true | undefined {
  const faults = useContext(FaultsContext);
  return (place) => faults.some(({ path }) => `${path.join(".")}.`.startsWith(`${place}.`)) || undefined;
}

/** A field by its label on the page. Null for a key that the page does not show. */
function labelOf(
  { boardsPage: words }: ConsoleWords,
  [key, part, item, detail]: RulesetFault["path"],
): string | null {
  const round = Number(/^round(\d)$/.exec(String(key))?.[1]);
  const named = (labels: Readonly<Record<string, string>>, name: unknown): string | null =>
    labels[String(name)] ?? null;
  if (key === "seconds") return named(words.seconds, part);
  if (!round) return named({ title: words.title, unit: words.unit, champions: words.championWins }, key);
  if (part === "squares") return words.squareInRound(round, Number(item));
  if (part === "prizes") return named(words.prizeInRound(round, Number(item) + 1), detail);
  return named({ questions: words.questions(round), spins: words.givenSpins(round) }, part);
}

export function Faults(): JSX.Element | null {
  const words = useConsoleWords();
  const lines = useContext(FaultsContext).map(({ path, complaint }) => {
    // The host's complaint about a face lists a file's spellings. Here only its amount can be wrong.
    const [, part, , face] = path;
    const cause =
      part === "squares" && typeof face === "number" ? words.boardsPage.badAmount(face + 1) : complaint;
    return words.boardsPage.fault(labelOf(words, path) ?? path.join("."), cause);
  });
  if (lines.length === 0) return null;
  return (
    <div class="banner bad boards-refusal" role="alert">
      {[...new Set(lines)].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
