import type { JSX } from "preact";
import { GOLD, INK } from "../icons.tsx";

const STEEL = "#b9b4d9";
const PINK = "#f5399b";
const BLUE = "#3cc3ff";
const STAR = "m0-14 4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z";

/** What the Whammy plays with. Each is drawn in a box of 100 by 100. */
export const PROPS = {
  sack: (
    <>
      <path
        d="M40 30 30 8l13 5 7-8 7 8 13-5-10 22c20 12 32 32 30 48-2 18-20 19-40 19s-38-1-40-19c-2-16 10-36 30-48z"
        fill={GOLD}
      />
      <path d="M37 27h26v8H37z" fill={PINK} stroke-width="3" />
      <path d={STAR} transform="translate(50 68) scale(1.3)" fill="#d97c00" stroke="none" />
    </>
  ),
  coin: (
    <>
      <circle cx="50" cy="50" r="44" fill={GOLD} stroke-width="8" />
      <path d={STAR} transform="translate(50 51) scale(2)" fill="#d97c00" stroke="none" />
    </>
  ),
  vacuum: (
    <g stroke-width="3">
      <path d="M24 62 4 42" stroke={STEEL} stroke-width="5" />
      <path d="M54 72c22 4 8-20 26-18" fill="none" stroke={STEEL} stroke-width="9" />
      <path d="m78 48 20-13v40L78 61z" fill={BLUE} />
      <rect x="8" y="52" width="52" height="38" rx="18" fill={PINK} />
      <path d="M24 63h20m-20 8h20" stroke="#fff" />
      <path d="M14 91a7 7 0 1 0 0-.1zM42 91a7 7 0 1 0 0-.1z" fill="#fff" />
    </g>
  ),
  magnet: (
    <>
      <path d="M92 10H46a40 40 0 0 0 0 80h46V65H47a15 15 0 0 1 0-30h45z" fill="#ff5145" />
      <path d="M72 10h22v25H72zM72 65h22v25H72z" fill="#fff" />
    </>
  ),
  weight: (
    <>
      <circle cx="50" cy="24" r="12" fill="none" stroke={STEEL} stroke-width="7" />
      <path d="M22 34h56l18 63H4z" fill="#7b74ad" stroke-width="3" />
      <path d="m27 42-11 44" stroke={STEEL} />
      <ellipse cx="50" cy="66" rx="11" ry="17" fill="none" stroke="#fff" stroke-width="8" />
    </>
  ),
  saucer: (
    <g stroke-width="2">
      <path
        d="M28 48a22 30 0 0 1 44 0z"
        fill="#bfefff"
        fill-opacity=".25"
        stroke="#bfefff"
        stroke-width="1"
      />
      <path d="M2 56q48-24 96 0-48 24-96 0z" fill={STEEL} />
      <path d="M22 56h.1M36 58h.1M50 59h.1M64 58h.1M78 56h.1" stroke={PINK} stroke-width="6" />
    </g>
  ),
  beam: <path d="M38 0h24l30 100H8z" fill="#bfefff" fill-opacity=".3" stroke="none" />,
  hat: (
    <g stroke={STEEL} stroke-width="2">
      <path d="M14 6h72l-4 82H18z" fill="#2a2150" />
      <path d="M17 66h66l-1 16H18z" fill={PINK} stroke="none" />
      <rect x="1" y="84" width="98" height="13" rx="6" fill="#2a2150" />
    </g>
  ),
  wand: (
    <>
      <path d="M8 92 62 38" stroke="#fff" stroke-width="8" />
      <path d={STAR} transform="translate(68 32) scale(2)" fill={GOLD} stroke-width="2" />
    </>
  ),
  sock: (
    <>
      <path d="M22 6h36v52l26 10c16 8 8 30-8 28L34 88c-10-2-12-10-12-18z" fill="#fff" />
      <path d="M26 20h28M26 34h28" stroke="#ff5145" stroke-width="7" stroke-linecap="butt" />
      <circle cx="74" cy="82" r="6" fill={INK} />
    </>
  ),
  balloons: (
    <g stroke-width="2.5">
      <path d="M22 54l28 44V44m28 10L50 98" fill="none" stroke="#fff" stroke-width="1.5" />
      <ellipse cx="22" cy="36" rx="18" ry="22" fill={BLUE} />
      <ellipse cx="78" cy="36" rx="18" ry="22" fill="#ffa733" />
      <ellipse cx="50" cy="25" rx="19" ry="23" fill={PINK} />
      <path d="M40 18q2-7 8-8M12 30q2-7 8-8" fill="none" stroke="#fff" />
    </g>
  ),
  rocket: (
    <g stroke-width="2">
      <path d="M22 43 2 42l9 6-10 4 10 3-7 6 18-3z" fill="#ffa733" />
      <path d="M40 40 18 28l5 22-5 22 22-12z" fill={PINK} />
      <path d="M22 41q50-16 76 9-26 25-76 9z" fill="#fff" />
      <path d="M80 39q11 4 18 11-7 7-18 11z" fill={PINK} />
      <circle cx="68" cy="50" r="6" fill={BLUE} />
    </g>
  ),
  rope: <path d="M2 52q48 14 96-8" fill="none" stroke="#fff" stroke-width="2" />,
  plug: (
    <>
      <path d="M2 50h34" stroke={STEEL} stroke-width="8" />
      <path d="M70 38h22M70 62h22" stroke={GOLD} stroke-width="9" />
      <path d="M72 22H56a28 28 0 0 0 0 56h16z" fill="#fff" />
    </>
  ),
  socket: (
    <>
      <path d="M50 74v16q0 7 10 7h60" fill="none" stroke={STEEL} stroke-width="5" />
      <rect x="18" y="4" width="64" height="72" rx="14" fill="#fff" />
      <path d="M39 24v14M61 24v14M38 62q12-14 24 0" fill="none" stroke-width="6" />
    </>
  ),
} satisfies Record<string, JSX.Element>;
