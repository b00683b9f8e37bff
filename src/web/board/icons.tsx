import type { ComponentChildren, JSX } from "preact";

export const INK = "#150c35";
export const GOLD = "#ffd23c";

interface DrawingProps {
  readonly class?: string;
  readonly box?: string;
  readonly children: ComponentChildren;
}

/** Everything is drawn with one round, dark pen. */
export function Drawing({
  class: name = "bb-icon",
  box = "0 0 100 100",
  children,
}: DrawingProps): JSX.Element {
  return (
    <svg class={name} viewBox={box} aria-hidden="true">
      <g stroke={INK} stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
        {children}
      </g>
    </svg>
  );
}

export function Arrow({ degrees }: { readonly degrees: number }): JSX.Element {
  return (
    <Drawing>
      <path
        d="M12 38h36V16l42 34-42 34V62H12z"
        fill="#e5231f"
        stroke-width="6"
        transform={`rotate(${degrees} 50 50)`}
      />
    </Drawing>
  );
}

export function Gift(): JSX.Element {
  return (
    <Drawing>
      <path d="M50 32C20 36 22 4 37 10c7 3 11 12 13 22 2-10 6-19 13-22 15-6 17 26-13 22z" fill={GOLD} />
      <path d="M18 50h64v44H18zM12 32h76v19H12z" fill="#f5399b" />
      <path d="M42 32h16v62H42z" fill={GOLD} />
    </Drawing>
  );
}

export function Crown(): JSX.Element {
  return (
    <Drawing>
      <path d="M16 76 8 30l24 20 18-34 18 34 24-20-8 46z" fill={GOLD} />
      <path d="M16 76h68v14H16z" fill="#ffa21f" />
      <path d="m50 48 8 10-8 10-8-10z" fill="#f5399b" stroke-width="3" />
      {[8, 50, 92].map((x) => (
        <circle key={x} cx={x} cy={x === 50 ? 14 : 28} r="6" fill="#fff" stroke-width="3" />
      ))}
    </Drawing>
  );
}

export function Tick({ label }: { readonly label: string }): JSX.Element {
  return (
    <svg class="bb-icon" viewBox="0 0 100 100" role="img" aria-label={label}>
      <path
        d="m16 54 22 22 46-50"
        fill="none"
        stroke="currentColor"
        stroke-width="18"
        stroke-linecap="round"
      />
    </svg>
  );
}

export function Bulb(): JSX.Element {
  return (
    <Drawing>
      <path d="M37 70C36 58 24 54 24 36a26 26 0 0 1 52 0c0 18-12 22-13 34z" fill="currentColor" />
      <path d="M37 70h26v14l-8 9H45l-8-9z" fill="#b9b4d9" />
      <path d="M38 79h24M46 68l-5-26 9 6 9-6-5 26" fill="none" stroke-width="3" />
    </Drawing>
  );
}

export function Bubble(): JSX.Element {
  return (
    <Drawing>
      <path d="M22 10h56q14 0 14 14v36q0 14-14 14H50L26 94V74h-4Q8 74 8 60V24q0-14 14-14z" fill="#3cc3ff" />
      <path d="M38 33c0-14 25-14 25 0 0 9-13 8-13 17m0 13v.1" fill="none" stroke-width="9" />
    </Drawing>
  );
}
