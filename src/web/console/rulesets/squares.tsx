import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SQUARES } from "../../../../machines/rules/squares.ts";
import type { DraftRound } from "../../../protocol/rulesets.ts";
import { shortAmountText, boardsPageWords as words } from "../../../words/en.ts";
import { NumberInput } from "./number-input.tsx";

type Kind = keyof typeof words.kinds;

/** What follows the amount, in the faces that have one. */
const ENDINGS: Partial<Record<Kind, string>> = {
  cash: "",
  "cash+": "+",
  "cash-or-lose-whammy": "-or-lose-whammy",
};
const KINDS = Object.keys(words.kinds) as Kind[];
const FIRST_AMOUNT = 500;

function split(face: string): { kind: Kind; amount: number | null } {
  const [, digits, ending] = /^(-?[\d.]+)(.*)$/.exec(face) ?? [];
  const kind =
    KINDS.find((known) => (digits === undefined ? known === face : ENDINGS[known] === ending)) ?? "cash";
  return { kind, amount: digits === undefined ? null : Number(digits) };
}

function joined(kind: Kind, amount: number | null): string {
  return ENDINGS[kind] === undefined ? kind : `${amount ?? FIRST_AMOUNT}${ENDINGS[kind]}`;
}

function shortLabel(face: string, unit: string): string {
  const { kind, amount } = split(face);
  return amount === null ? words.kinds[kind] : words.cashFace(shortAmountText(amount, unit), kind);
}

/** The rim of a grid six wide and five high, clockwise from the top left. */
function gridArea(square: number): string {
  if (square <= 6) return `1 / ${square}`;
  if (square <= 10) return `${square - 5} / 6`;
  return square <= 15 ? `5 / ${16 - square}` : `${20 - square} / 1`;
}

interface Props {
  readonly squares: DraftRound["squares"];
  readonly unit: string;
  readonly onChange: (squares: DraftRound["squares"]) => void;
}

export function Squares({ squares, unit, onChange }: Props): JSX.Element {
  const [open, setOpen] = useState(1);
  const faces = squares[open] ?? [];
  const setFace = (index: number, face: string): void =>
    onChange({ ...squares, [open]: faces.with(index, face) });
  return (
    <div class="boards-rim">
      <fieldset class="boards-centre stack" key={open}>
        <legend>{words.square(open)}</legend>
        {faces.map(split).map(({ kind, amount }, index) => (
          <div class="boards-face" key={words.face(index + 1)}>
            <select
              aria-label={words.face(index + 1)}
              value={kind}
              onChange={(event) => setFace(index, joined(event.currentTarget.value as Kind, amount))}
            >
              {KINDS.map((known) => (
                <option key={known} value={known}>
                  {words.kinds[known]}
                </option>
              ))}
            </select>
            {amount !== null && (
              <NumberInput
                label={words.amountOf(index + 1)}
                value={amount}
                onValue={(value = 0) => setFace(index, joined(kind, value))}
              />
            )}
          </div>
        ))}
      </fieldset>
      {SQUARES.map((square) => (
        <button
          type="button"
          key={square}
          class="boards-square"
          style={{ "--area": gridArea(square) }}
          aria-pressed={square === open}
          onClick={() => setOpen(square)}
        >
          <span class="boards-number">{words.square(square)}</span>
          {squares[square]?.map((face, index) => (
            <span key={words.face(index + 1)} data-kind={split(face).kind}>
              {shortLabel(face, unit)}
            </span>
          ))}
        </button>
      ))}
    </div>
  );
}
