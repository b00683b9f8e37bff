import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

interface SliderProps {
  readonly label: string;
  readonly range: readonly [min: number, max: number, step: number];
  readonly value: number;
  readonly text: (value: number) => string;
  /** Called when the thumb is let go, so that a drag is one command. */
  readonly change: (value: number) => void;
}

export function Slider({ label, range: [min, max, step], value, text, change }: SliderProps): JSX.Element {
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  return (
    <label class="field">
      <span class="row spread">
        {label}
        <b aria-hidden="true">{text(shown)}</b>
      </span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={shown}
        aria-valuetext={text(shown)}
        onInput={(event) => setShown(event.currentTarget.valueAsNumber)}
        onChange={(event) => change(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
