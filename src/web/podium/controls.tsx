import "./controls.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Command } from "../../protocol/commands.ts";
import { ChoiceMark } from "../shared/choice-mark.tsx";
import { phoneTime } from "../shared/connection.ts";
import { FitText } from "../shared/fit-text.tsx";
import { SeatBadge } from "../shared/seat-badge.tsx";
import { usePodiumWords } from "../shared/words.ts";
import { Notice, Picture } from "./notice.tsx";
import type { BigButton, Body, Option } from "./screen.ts";
import { onTouchDown, useSettled } from "./touch.ts";

interface Acting {
  readonly act: (command: Command) => Promise<void>;
}

type BodyOf<Kind> = Extract<Body, { kind: Kind }>;

/** A buzzer works from the moment that it appears, and reports every tap, for the lockout to judge. */
function Dome({ kind, label, lit, window, act }: BigButton & Acting): JSX.Element {
  const enabled = useSettled({ untilStill: false }) || kind === "buzzer";
  const [taps, setTaps] = useState(0);
  const tap = ({ timeStamp }: Event): void => {
    void act({ type: "tap", button: kind === "stop" ? "stop" : "buzzer", at: phoneTime(timeStamp), window });
    setTaps(taps + 1);
  };
  return (
    <button
      type="button"
      class="big"
      data-kind={kind}
      data-lit={lit || undefined}
      {...onTouchDown(enabled, tap)}
    >
      <span key={taps} class="dome" data-tapped={taps > 0 || undefined}>
        <FitText class="dome-label" text={label} oneLine />
      </span>
    </button>
  );
}

function OptionFace({ label, mark, choice, note, art, seat, votes }: Option): JSX.Element {
  const words = usePodiumWords();
  return (
    <>
      {mark !== undefined && <span class="option-mark">{mark}</span>}
      {choice !== undefined && <ChoiceMark choice={choice} />}
      {seat !== undefined && <SeatBadge seat={seat} />}
      {art && <Picture art={art} />}
      <span class="option-words">
        {note && <FitText class="option-note" text={note} oneLine />}
        <FitText class="option-label" text={label} maths />
      </span>
      {votes && (votes.own || votes.count !== undefined) && (
        <span class="option-votes">
          {votes.count !== undefined && words.podium.votes(votes.count)}
          {votes.own && <b>{words.podium.yourVote}</b>}
        </span>
      )}
    </>
  );
}

function Options({ title, options, act }: BodyOf<"options"> & Acting): JSX.Element {
  const settled = useSettled({ untilStill: true });
  const onItsWay = useRef(false);
  async function choose(command: Command): Promise<void> {
    if (onItsWay.current) return;
    onItsWay.current = true;
    await act(command);
    onItsWay.current = false;
  }
  return (
    <fieldset class="options" aria-label={title}>
      <FitText class="options-title" text={title} />
      {options.map((option) => (
        <button
          type="button"
          class="option"
          data-primary={option.primary || undefined}
          data-seat={option.seat}
          data-choice={option.choice}
          aria-pressed={option.votes?.own}
          {...onTouchDown(settled, () => choose(option.command))}
        >
          <OptionFace {...option} />
        </button>
      ))}
    </fieldset>
  );
}

/** With no host to hear an answer and no choices to pick from, the buzzer types it. */
function TypedAnswer({ seat, window, act }: BodyOf<"typing"> & Acting): JSX.Element {
  const words = usePodiumWords();
  const [text, setText] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void act({ type: "answer", seat, text, window });
  }
  return (
    <form class="form" onSubmit={submit}>
      <FitText class="options-title" text={words.podium.youBuzzed} />
      <label class="field">
        {words.podium.yourAnswer}
        <input
          dir="auto"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="go">
        {words.podium.sendAnswer}
      </button>
    </form>
  );
}

export function Controls({ body, act }: { readonly body: Body } & Acting): JSX.Element {
  switch (body.kind) {
    case "notice":
      return <Notice {...body} />;
    case "options":
      return <Options {...body} act={act} />;
    case "typing":
      return <TypedAnswer {...body} act={act} />;
    case "buzzer":
    case "stop":
    case "start":
      return <Dome {...body} act={act} />;
  }
}
