import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../../protocol/command.ts";
import {
  ENCLOSURE_SQUARE_MM,
  PAPERS,
  type Paper,
  RING_MM,
  SQUARE_MM,
} from "../../../protocol/printed-face.ts";
import type { RulesetDraft } from "../../../protocol/rulesets.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { download } from "../download.ts";
import type { Send } from "../tab-props.ts";

const DRAW_AFTER_MS = 200;
const LIMITS = { squareMm: SQUARE_MM, ringMm: RING_MM };
const SVG = "image/svg+xml";

interface Props {
  readonly draft: RulesetDraft;
  readonly send: Send;
}

function Sheets({ draft, send }: Props): JSX.Element {
  const words = useConsoleWords().printedFace;
  const [shape, setShape] = useState<keyof typeof LIMITS>("squareMm");
  const [sizes, setSizes] = useState({ squareMm: ENCLOSURE_SQUARE_MM.toFixed(2), ringMm: "60" });
  const [paper, setPaper] = useState<Paper>("a4");
  const [reply, setReply] = useState<Reply | null>(null);
  const { least, most } = LIMITS[shape];
  const size = Number(sizes[shape]);
  const fits = size >= least && size <= most;
  useEffect(() => {
    if (!fits) return setReply(null);
    const draw = () => send({ type: "print-face", ruleset: draft, paper, [shape]: size }).then(setReply);
    const timer = setTimeout(draw, DRAW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft, shape, size, paper]);
  const pages = reply?.ok ? (reply.result as string[]) : [];

  return (
    <div class="stack">
      <p class="muted small">{words.hint}</p>
      <div class="row">
        <label class="field">
          {words.shape}
          <select value={shape} onChange={(event) => setShape(event.currentTarget.value as typeof shape)}>
            <option value="squareMm">{words.enclosure}</option>
            <option value="ringMm">{words.ring}</option>
          </select>
        </label>
        <label class="field">
          {words[shape]}
          <input
            type="number"
            step="any"
            min={least}
            max={most}
            aria-invalid={!fits}
            value={sizes[shape]}
            onInput={(event) => setSizes({ ...sizes, [shape]: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          {words.paper}
          <select value={paper} onChange={(event) => setPaper(event.currentTarget.value as Paper)}>
            {PAPERS.map((each) => (
              <option key={each} value={each}>
                {words.papers[each]}
              </option>
            ))}
          </select>
        </label>
      </div>
      {!fits && <p class="banner warn">{words.outOfRange(least, most)}</p>}
      {reply && !reply.ok && <p class="banner warn">{reply.error}</p>}
      <div class="printed-pages">
        {pages.map((page, index) => (
          <button
            type="button"
            key={index}
            onClick={() => download(`${draft.title}-${paper}-${index + 1}.svg`, page, SVG)}
          >
            <img alt="" src={`data:${SVG},${encodeURIComponent(page)}`} />
            {words.download(index + 1, pages.length)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Folded away, and asks for nothing, until a builder opens it. */
export function Printing(props: Props): JSX.Element {
  const words = useConsoleWords().printedFace;
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.title}</summary>
      {isOpen && <Sheets {...props} />}
    </details>
  );
}
