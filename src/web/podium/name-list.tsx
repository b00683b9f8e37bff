import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePodiumWords } from "../shared/words.ts";
import type { PhoneProps } from "./screen.ts";

const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replaceAll("œ", "oe");

/** The class's names that are free, asked for again whenever somebody takes one. Null with no list to be had. */
export function useFreeNames(
  { view: { join }, send, connected }: PhoneProps,
  code: string,
): readonly string[] | null {
  const [names, setNames] = useState<readonly string[] | null>(null);
  const mayAsk = connected && join?.listed && code.replaceAll(" ", "").toUpperCase() === join.code;
  useEffect(() => {
    if (!mayAsk) return setNames(null);
    let wanted = true;
    void send({ type: "free-names", code }).then((reply) => {
      if (wanted && reply.ok) setNames((reply.result as { names: string[] }).names);
    });
    return () => {
      wanted = false;
    };
  }, [mayAsk, join?.seated.join()]);
  return names;
}

interface Props {
  readonly names: readonly string[];
  readonly name: string;
  readonly pick: (name: string) => void;
}

/** Typing narrows it. Picking a name leaves it whole, so that a slip of the thumb is easy to mend. */
export function NameList({ names, name, pick }: Props): JSX.Element {
  const words = usePodiumWords();
  const typed = names.includes(name) ? [] : plain(name).split(/[\s,]+/);
  const shown = names.filter((each) => typed.every((word) => plain(each).includes(word)));
  return (
    <div class="names" role="radiogroup" aria-label={words.podium.findYourName}>
      {shown.map((each) => (
        <label key={each} class="wish">
          <input type="radio" name="pupil" checked={each === name} onChange={() => pick(each)} />
          <bdi>{each}</bdi>
        </label>
      ))}
      {shown.length === 0 && <p>{words.podium.notListed}</p>}
    </div>
  );
}
