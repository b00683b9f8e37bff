import { colord } from "colord";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../../machines/rules/basics.ts";
import { MAX_SQUARE_COLOURS, PALETTES, type Palette, samePalette } from "../../../protocol/palettes.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Editing } from "./editing.ts";

interface ColourProps {
  readonly label: string;
  readonly colour: string;
  readonly change: (colour: string, when: "tryOut" | "save") => void;
  /** The label is for screen readers alone. */
  readonly bare?: boolean;
}

/** A picker, and the colour as text, since a client's colours arrive written down. */
function ColourField({ label, colour, change, bare }: ColourProps): JSX.Element {
  const { look: words } = useConsoleWords();
  const [typing, setTyping] = useState<string | null>(null);
  const [wrong, setWrong] = useState<string | null>(null);
  function typed(text: string): void {
    const read = colord(text.trim().replace(/^(?=[\da-f]+$)/i, "#"));
    setTyping(null);
    setWrong(read.isValid() ? null : text);
    if (read.isValid()) change(read.alpha(1).toHex(), "save");
  }
  return (
    <div class="field colour-field">
      {!bare && <span aria-hidden="true">{label}</span>}
      <div>
        <input
          type="color"
          aria-label={words.pickColour(label)}
          value={colour}
          onInput={(event) => change(event.currentTarget.value, "tryOut")}
          onChange={(event) => change(event.currentTarget.value, "save")}
        />
        <input
          aria-label={label}
          spellcheck={false}
          value={typing ?? colour}
          onInput={(event) => setTyping(event.currentTarget.value)}
          onChange={(event) => typed(event.currentTarget.value)}
        />
      </div>
      {wrong !== null && <span role="alert">{words.notAColour(wrong)}</span>}
    </div>
  );
}

export function Colours(editing: Editing): JSX.Element {
  const { look: words } = useConsoleWords();
  const { palette } = editing.look;
  const { squares } = palette;
  const set = (change: Partial<Palette>, when: "tryOut" | "save" = "save"): void =>
    void editing[when]({ palette: { ...palette, ...change } });
  return (
    <section class="card stack">
      <h2>{words.colours}</h2>
      <div class="palettes">
        {(Object.keys(PALETTES) as (keyof typeof PALETTES)[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={samePalette(PALETTES[name], palette)}
            onClick={() => set(PALETTES[name])}
          >
            <span class="swatches" style={{ background: PALETTES[name].background }}>
              {[PALETTES[name].accent, ...PALETTES[name].squares].map((colour) => (
                <i key={colour} style={{ background: colour }} />
              ))}
            </span>
            {words.palettes[name]}
          </button>
        ))}
      </div>
      <div class="colour-fields">
        <ColourField
          label={words.backgroundColour}
          colour={palette.background}
          change={(background, when) => set({ background }, when)}
        />
        <ColourField
          label={words.accent}
          colour={palette.accent}
          change={(accent, when) => set({ accent }, when)}
        />
      </div>
      <fieldset class="colour-fields">
        <legend class="muted small">{words.squares}</legend>
        {squares.map((colour, index) => (
          <ColourField
            bare
            label={words.square(index + 1)}
            colour={colour}
            change={(changed, when) => set({ squares: squares.with(index, changed) }, when)}
          />
        ))}
      </fieldset>
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={squares.length === MAX_SQUARE_COLOURS}
          onClick={() => set({ squares: [...squares, at(PALETTES.marquee.squares, squares.length)] })}
        >
          {words.moreColours}
        </button>
        <button
          type="button"
          class="small"
          disabled={squares.length === 1}
          onClick={() => set({ squares: squares.slice(0, -1) })}
        >
          {words.fewerColours}
        </button>
      </div>
      <p class="muted small">{words.coloursHelp}</p>
    </section>
  );
}
