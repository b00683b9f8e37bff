import type { JSX } from "preact";
import type { Prize } from "../../../../machines/rules/ruleset.ts";
import type { Look } from "../../../protocol/look.ts";
import type { HostView } from "../../../protocol/views.ts";
import { amountText } from "../../../words/amounts.ts";
import { Board } from "../../board/board.tsx";
import { Card, Line, Nameplate } from "../../board/centre/card.tsx";
import { PrizeWon } from "../../board/centre/landing.tsx";
import { Skit } from "../../board/whammy/skits.tsx";
import { useConsoleWords } from "../../shared/words.ts";

const SCENES = ["attract", "prize", "whammy", "holding"] as const;
export type Scene = (typeof SCENES)[number];

const SAMPLE_LOSS = 2500;

function WhammyCard({ unit }: { readonly unit: string }): JSX.Element {
  const words = useConsoleWords();
  return (
    <Card name="whammy" tone="whammy">
      <Line size="title" text={words.board.whammy} />
      <Skit name="vacuum" />
      <Line
        size="note"
        text={words.board.loses(words.look.samplePlayer, amountText(words, SAMPLE_LOSS, unit))}
      />
    </Card>
  );
}

interface PreviewProps {
  readonly view: HostView;
  readonly look: Look;
  readonly scene: Scene;
  readonly setScene: (scene: Scene) => void;
  readonly prize: Prize | undefined;
}

/** The real board with the look that is being tried, whatever the room sees just now. */
export function Preview({ view, look, scene, setScene, prize }: PreviewProps): JSX.Element {
  const words = useConsoleWords();
  const { unit } = view.showcase;
  const screen = { cover: scene === "holding" ? scene : null, joinCode: false };
  return (
    <section class="card stack" aria-label={words.look.preview}>
      <div class="look-preview" inert>
        <Board view={{ ...view, look, screen, game: null, practice: null, bracket: null }} light={null}>
          {scene === "whammy" ? (
            <WhammyCard unit={unit} />
          ) : scene === "prize" && prize ? (
            <Card name="win" tone="win">
              <Nameplate seat={1} name={words.look.samplePlayer} />
              <PrizeWon prize={prize} unit={unit} />
            </Card>
          ) : undefined}
        </Board>
      </div>
      <div class="row">
        <h2>{words.look.preview}</h2>
        {SCENES.filter((name) => prize || name !== "prize").map((name) => (
          <button
            key={name}
            type="button"
            class="small"
            aria-pressed={name === scene}
            onClick={() => setScene(name)}
          >
            {words.look.previews[name]}
          </button>
        ))}
      </div>
    </section>
  );
}
