import type { JSX } from "preact";
import { mediaUrl, useLook } from "../../shared/look.ts";
import { Drawing, GOLD, INK } from "../icons.tsx";

const SKIN = "#9be82c";
const SHADE = "#62bd1c";
const MASK = "#3b1470";

/** Each arm's path from the shoulder, and where its hand is. */
const ARMS = {
  cheer: [
    ["M48 128Q24 124 18 100", 17, 96],
    ["M152 128q24-4 30-28", 183, 96],
  ],
  reach: [
    ["M46 124q-24 8-8 26", 42, 151],
    ["M152 130q18 6 32-4", 186, 125],
  ],
} as const;

function Head(): JSX.Element {
  return (
    <>
      <path
        d="M60 70 28 52l13-8L20 10l42 22-10 8 28 16zM140 70l32-18-13-8 21-34-42 22 10 8-28 16z"
        fill={GOLD}
      />
      <path
        d="M86 49l-2-15 13 8 7-17 6 18 10-6-2 13c28 8 43 32 44 64 1 36-22 58-62 58s-63-22-62-58c1-34 18-59 48-65z"
        fill={SKIN}
      />
      <path d="M43 134c8 24 28 35 57 35s49-11 57-35c-14 34-100 34-114 0z" fill={SHADE} stroke="none" />
      <path
        d="M39 92c8-26 38-22 61-9 23-13 53-17 61 9 2 20-20 30-40 22q-21-9-42 0c-20 8-42-2-40-22z"
        fill={MASK}
      />
      <path d="M57 84l35 10c-1 18-38 18-35-10zM143 82l-35 12c1 18 39 17 35-12z" fill="#fff" stroke="none" />
      <path d="M80 96v2M129 94v2" stroke-width="11" />
      <path d="M60 126q42 12 82-5c-2 26-22 38-41 38s-37-11-41-33z" fill="#5c0a2e" />
      <path d="M86 155q14-14 32-2-16 9-32 2z" fill="#ff6f91" stroke="none" />
      <path d="M64 127q38 11 75-4l-6 16-10-7-8 12-10-9-9 10-9-10-10 7z" fill="#fff" stroke-width="2.5" />
      <path d="m106 131 17-2-8 15z" fill={GOLD} stroke-width="2.5" />
    </>
  );
}

/** Our Whammy: a masked gremlin that lives in the wiring, with lightning for ears and a plug for a tail. A show may have its own. */
export function Whammy({ pose }: { readonly pose: keyof typeof ARMS | "head" }): JSX.Element {
  const { whammyPicture } = useLook();
  if (whammyPicture) {
    return (
      <Drawing class="bb-whammy bb-own-whammy">
        {/* It is chosen for the Whammy's dark squares, and a panel may be light. */}
        {pose === "head" && <rect width="100" height="100" rx="16" fill={MASK} stroke="none" />}
        <image href={mediaUrl(whammyPicture)} width="100" height="100" />
      </Drawing>
    );
  }
  if (pose === "head") {
    return (
      <Drawing class="bb-whammy" box="14 4 172 172">
        <Head />
      </Drawing>
    );
  }
  return (
    <Drawing class="bb-whammy" box="0 0 200 200">
      <path d="M56 158c-8 28-34 30-36 10" fill="none" stroke={SHADE} stroke-width="6" />
      <path d="M14 152v-10m11 10v-10" stroke="#d9d6ee" />
      <path d="M8 152h23v8a11.5 11.5 0 0 1-23 0z" fill="#fff" />
      <path d="M88 166v28H56c-2-12 10-16 18-14v-16zM112 166v28h32c2-12-10-16-18-14v-16z" fill={SHADE} />
      {ARMS[pose].map(([arm, x, y]) => (
        <g key={arm} fill="none">
          <path d={arm} stroke={INK} stroke-width="17" />
          <path d={arm} stroke={SKIN} stroke-width="9" />
          <circle cx={x} cy={y} r="11" fill={SKIN} />
        </g>
      ))}
      <Head />
    </Drawing>
  );
}
