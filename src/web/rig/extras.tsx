import type { JSX } from "preact";
import type { PropView } from "../../protocol/rig-check.ts";
import { useRigPageWords } from "../shared/words.ts";

/** By their bits, from bit 0: G, F, E, D, C, B, A and the point. A digit is 14 wide. */
const SEGMENTS = [
  "M3.5 10h5",
  "M2 3.5v5",
  "M2 11.5v5",
  "M3.5 18h5",
  "M10 11.5v5",
  "M10 3.5v5",
  "M3.5 2h5",
  "M12.6 18.4h0",
];

export function Display({ segments, line }: PropView["displays"][number]): JSX.Element {
  const words = useRigPageWords();
  return (
    <svg class="prop-display" viewBox="-2 -2 117 24" role="img" aria-label={words.prop.display(line)}>
      {segments.map((lit, place) => (
        <g transform={`translate(${place * 14 + 1}) skewX(-5)`}>
          {SEGMENTS.map((shape, bit) => (
            <path d={shape} data-lit={((lit >> bit) & 1) === 1} />
          ))}
        </g>
      ))}
    </svg>
  );
}

export function Extras({ piezo, effects }: Pick<PropView, "piezo" | "effects">): JSX.Element | null {
  const words = useRigPageWords();
  if (!piezo && effects.length === 0) return null;
  return (
    <ul class="prop-extras">
      {piezo && (
        <li class="row">
          <span class="prop-lamp" data-lit={piezo.hz > 0} />
          <code>{piezo.pin}</code>
          {piezo.hz > 0 ? words.prop.piezoSounds(piezo.hz) : words.prop.piezoSilent}
        </li>
      )}
      {effects.map(({ pin, cues, on }) => (
        <li key={pin} class="row">
          <span class="prop-lamp" data-lit={on} />
          <code>{pin}</code>
          {(on ? words.prop.effectOn : words.prop.effectOff)(cues)}
        </li>
      ))}
    </ul>
  );
}
