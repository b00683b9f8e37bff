import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useIsFaulty } from "./faults.tsx";

interface Props {
  readonly value: number | undefined;
  readonly onValue: (value: number | undefined) => void;
  /** Its keys in the draft, with dots between. */
  readonly place: string;
  readonly label?: string;
  readonly placeholder?: string;
}

/** A field that may be empty while it is being typed in, whatever its owner makes of that. */
export function NumberInput({ value, onValue, place, label, placeholder }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isFaulty = useIsFaulty();
  return (
    <input
      type="number"
      min={0}
      inputMode="numeric"
      aria-label={label}
      aria-invalid={isFaulty(place)}
      placeholder={placeholder}
      value={typed ?? value ?? ""}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onValue(text === "" ? undefined : Number(text));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
