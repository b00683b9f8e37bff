import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellOf, SQUARES } from "../../../../machines/rules/squares.ts";
import type { DraftRound } from "../../../protocol/rulesets.ts";
import { shortAmountText } from "../../../words/amounts.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useIsFaulty } from "./faults.tsx";
import { NumberInput } from "./number-input.tsx";

type Kind = keyof ConsoleWords["boardsPage"]["kinds"];

/** What follows the amount, in the faces that have one. */
const ENDINGS: Partial<Record<Kind, string>> = {
  cash: "",
  "cash+": "+",
  "cash-or-lose-whammy": "-or-lose-whammy",
};
const FIRST_AMOUNT = 500;

const kindsIn = (words: ConsoleWords): Kind[] => Object.keys(words.boardsPage.kinds) as Kind[];

function split(words: ConsoleWords, face: string): { kind: Kind; amount: number | null } {
  const [, digits, ending] = /^(-?[\d.]+)(.*)$/.exec(face) ?? [];
  if (digits === undefined)
    return { kind: kindsIn(words).find((known) => known === face) ?? "cash", amount: null };
  return {
    kind: kindsIn(words).find((known) => ENDINGS[known] === ending) ?? "cash",
    amount: Number(digits),
  };
}

function joined(kind: Kind, amount: number | null): string {
  return ENDINGS[kind] === undefined ? kind : `${amount ?? FIRST_AMOUNT}${ENDINGS[kind]}`;
}

function shortLabel(words: ConsoleWords, face: string, unit: string): string {
  const { kind, amount } = split(words, face);
  return amount === null
    ? words.boardsPage.kinds[kind]
    : words.boardsPage.cashFace(shortAmountText(words, amount, unit), kind);
}

function gridArea(square: number): string {
  const { row, column } = cellOf(square);
  return `${row + 1} / ${column + 1}`;
}

interface Props {
  readonly place: string;
  readonly squares: DraftRound["squares"];
  readonly unit: string;
  readonly onChange: (squares: DraftRound["squares"]) => void;
}

export function Squares({ place, squares, unit, onChange }: Props): JSX.Element {
  const words = useConsoleWords();
  const [open, setOpen] = useState(1);
  const isFaulty = useIsFaulty();
  const faces = squares[open] ?? [];
  const setFace = (index: number, face: string): void =>
    onChange({ ...squares, [open]: faces.with(index, face) });
  return (
    <div class="boards-rim">
      <fieldset class="boards-centre stack" key={open}>
        <legend>{words.boardsPage.square(open)}</legend>
        {faces
          .map((face) => split(words, face))
          .map(({ kind, amount }, index) => (
            <div class="boards-face" key={words.boardsPage.face(index + 1)}>
              <select
                aria-label={words.boardsPage.face(index + 1)}
                value={kind}
                onChange={(event) => setFace(index, joined(event.currentTarget.value as Kind, amount))}
              >
                {kindsIn(words).map((known) => (
                  <option key={known} value={known}>
                    {words.boardsPage.kinds[known]}
                  </option>
                ))}
              </select>
              {amount !== null && (
                <NumberInput
                  label={words.boardsPage.amountOf(index + 1)}
                  place={`${place}.${open}.${index}`}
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
          data-faulty={isFaulty(`${place}.${square}`)}
          aria-pressed={square === open}
          onClick={() => setOpen(square)}
        >
          <span class="boards-number">{words.boardsPage.square(square)}</span>
          {squares[square]?.map((face, index) => (
            <span key={words.boardsPage.face(index + 1)} data-kind={split(words, face).kind}>
              {shortLabel(words, face, unit)}
            </span>
          ))}
        </button>
      ))}
    </div>
  );
}
