import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Light } from "../../protocol/game-view.ts";
import type { PublicView } from "../../protocol/views.ts";
import { trimLine } from "../../words/trim-line.ts";
import type { Connection } from "../shared/connection.ts";
import { FitText } from "../shared/fit-text.tsx";
import { LookContext, useLook, useSteadyLook } from "../shared/look.ts";
import { useBoardWords } from "../shared/words.ts";
import { Side } from "./billboards.tsx";
import { Bracket } from "./bracket/bracket.tsx";
import { Centre } from "./centre/centre.tsx";
import { JoinStub } from "./centre/join-ticket.tsx";
import { Cover } from "./cover.tsx";
import { useDress } from "./dress.ts";
import { useMove } from "./move.ts";
import { useReducedMotion } from "./reduced-motion.ts";
import { useRim } from "./squares/rim.ts";
import { Squares } from "./squares/squares.tsx";
import { Teams } from "./teams.tsx";
import { useSound } from "./use-sound.ts";
import { useWakeLock } from "./wake-lock.ts";
import "../shared/theme.css";
import "./board.css";
import "./squares/squares.css";
import "./squares/face.css";
import "./centre/centre.css";
import "./centre/question.css";
import "./centre/celebration.css";
import "./podiums.css";
import "./billboards.css";
import "./whammy/skits.css";
import "./bracket/bracket.css";
import "./brand.css";
import "./calm.css";

export interface BoardProps {
  /** Null until the first one arrives. */
  readonly view: PublicView | null;
  /** The latest hop. One left over from an earlier spin is ignored. */
  readonly light: Light | null;
  /** The cues that it makes its sounds from. Left out, it is silent. */
  readonly onCue?: Connection<unknown>["onCue"];
  readonly connected?: boolean;
  /** See-through, to lie over a stream's picture. */
  readonly overlay?: boolean;
  /** A card to show in the centre, in place of the one that the view calls for. */
  readonly children?: JSX.Element;
}

/** Jumps every animation that has an end to that end. */
function finishAnimations(root: HTMLElement): void {
  for (const animation of root.getAnimations({ subtree: true })) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

/** The whole show, as large as the element that holds it. A click or Escape skips an animation. */
export function Board(props: BoardProps): JSX.Element {
  return (
    <LookContext.Provider value={useSteadyLook(props.view?.look)}>
      <DressedBoard {...props} />
    </LookContext.Provider>
  );
}

function DressedBoard({
  view: latest,
  light,
  onCue,
  connected = true,
  overlay = false,
  children,
}: BoardProps): JSX.Element {
  const words = useBoardWords();
  const root = useRef<HTMLDivElement>(null);
  const move = useMove(latest?.game ?? null);
  const view = latest && { ...latest, game: move.game };
  const rim = useRim(view, light);
  const hop = rim.stopped ? null : rim.lit;
  const { blocked, hush } = useSound({ onCue, view: latest, hop, moving: move.underWay });

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const skip = (): void => {
      finishAnimations(element);
      move.skip();
      hush();
    };
    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener("click", skip, { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && skip(), { signal });
    return () => listening.abort();
  }, [move.skip, hush]);

  useWakeLock();
  const calm = useReducedMotion() || view?.settings.calm;
  const game = view?.game;
  const look = useLook();
  const cover = view?.screen.cover;
  const teams = cover || overlay ? null : view?.teams;
  const bracket = cover || teams || overlay || !connected || view?.practice ? null : view?.bracket;
  const covering = cover ?? (teams ? "teams" : bracket ? "bracket" : undefined);
  const join = view?.screen.joinCode ? view.join : null;
  const soundHint = blocked && !overlay && (
    <FitText class="bb-sound-hint" text={words.board.clickForSound} oneLine />
  );
  return (
    <div
      class="bb-board"
      ref={root}
      style={useDress(look)}
      data-pictured={look.background ? "" : undefined}
      data-covered={covering}
      data-seq={view?.seq}
      data-step={game?.step}
      data-seats={game?.podiums.length}
      data-mood={rim.mood}
      data-stopped={rim.stopped || undefined}
      data-calm={calm || undefined}
      data-overlay={overlay || undefined}
    >
      <div class="bb-stage">
        <div class="bb-wall">
          <Squares
            {...rim}
            travel={move.travel}
            chasing={!calm && !covering && (rim.mood === "attract" || rim.mood === "over")}
          />
          <div class="bb-centre">
            <div class="bb-cards">
              {children ?? <Centre view={view} connected={connected} />}
              {join && !overlay && <JoinStub join={join} />}
            </div>
            {game?.trim && !view?.practice && (
              <FitText class="bb-trim" text={trimLine(words, game.trim)} oneLine />
            )}
            {!covering && soundHint}
          </div>
        </div>
        <Side view={view} />
      </div>
      {view && teams && <Teams teams={teams} join={view.join} />}
      {view && bracket && <Bracket view={view} bracket={bracket} />}
      {cover && !overlay && <Cover cover={cover} join={join} />}
      {(bracket || cover === "holding") && soundHint}
    </div>
  );
}
