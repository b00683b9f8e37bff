import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import { type BenchView, PROP_FEED, type PropView } from "../../protocol/rig-check.ts";
import type { TabProps } from "../console/tab-props.ts";
import { useRigPageWords } from "../shared/words.ts";
import { Display, Extras } from "./extras.tsx";
import { MOST_LEDS_TO_NUMBER, ringPlace } from "./ring-places.ts";
import "./prop.css";

type Act = TabProps["act"];

/** While the bench asks for an LED's position, squares' numbers beside the LEDs would mislead. */
function Ring({ leds, byPosition }: Pick<PropView, "leds"> & { readonly byPosition: boolean }): JSX.Element {
  const words = useRigPageWords();
  const numbers = leds.map(({ square }, position) => {
    if (square === null) return byPosition && leds.length <= MOST_LEDS_TO_NUMBER ? position + 1 : null;
    if (square === leds[position - 1]?.square) return null;
    return byPosition ? position + 1 : square;
  });
  return (
    <div class="prop-ring" role="img" aria-label={words.prop.ring}>
      {leds.map(({ colour }, position) => (
        <>
          <span
            class="prop-led"
            data-colour={colour}
            style={{ ...ringPlace(position, leds.length, 36), "--led": colour }}
          />
          <span class="prop-number" style={ringPlace(position, leds.length, 46.5)}>
            {numbers[position]}
          </span>
        </>
      ))}
    </div>
  );
}

/** A pointer that stays down for longer than this holds the button down. */
const CLICK_MS = 200;

function PushButton({
  wired,
  label,
  act,
}: {
  readonly wired: PropView["buttons"][number];
  readonly label: string;
  readonly act: Act;
}): JSX.Element {
  const words = useRigPageWords();
  const { seat, button, jammed } = wired;
  const hand = useRef({ timer: 0, holding: false, held: false }).current;
  function press(): void {
    hand.held = false;
    if (jammed) return;
    hand.timer = window.setTimeout(() => {
      hand.holding = hand.held = true;
      act({ type: "emulated-jam", seat, button, jammed: true });
    }, CLICK_MS);
  }
  function letGo(): void {
    clearTimeout(hand.timer);
    if (hand.holding) act({ type: "emulated-jam", seat, button, jammed: false });
    hand.holding = false;
  }
  function click({ detail: clicks }: MouseEvent): void {
    if (clicks === 0 || !hand.held) act({ type: "emulated-tap", seat, button });
  }
  return (
    <button
      type="button"
      class="prop-button"
      aria-label={words.prop.buttonName(seat, label)}
      data-jammed={jammed}
      onPointerDown={press}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onClick={click}
    >
      {label}
    </button>
  );
}

function Podium({
  prop,
  seat,
  act,
}: {
  readonly prop: PropView;
  readonly seat: Seat;
  readonly act: Act;
}): JSX.Element {
  const words = useRigPageWords();
  const lit = prop.lamps[seat - 1];
  const display = prop.displays[seat - 1];
  const buttons = prop.buttons.filter((wired) => wired.seat === seat);
  const shared = buttons[0]?.pin === buttons[1]?.pin;
  return (
    <div class="prop-podium" data-seat={seat}>
      <strong class="row">
        {lit !== undefined && (
          <span
            class="prop-lamp"
            data-lit={lit}
            role="img"
            aria-label={(lit ? words.prop.lampOn : words.prop.lampOff)(seat)}
          />
        )}
        {words.prop.seat(seat)}
      </strong>
      {display && <Display {...display} />}
      {buttons.slice(0, shared ? 1 : 2).map((wired) => {
        const { button, pin, jammed } = wired;
        const label = shared ? words.prop.both : words.prop.buttons[button];
        const name = words.prop.buttonName(seat, label);
        return (
          <div key={button}>
            <PushButton wired={wired} label={label} act={act} />
            <div class="row spread small muted">
              <code>{pin}</code>
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={words.prop.jamName(name)}
                  checked={jammed}
                  onChange={() => act({ type: "emulated-jam", seat, button, jammed: !jammed })}
                />
                {words.prop.jam}
              </label>
            </div>
          </div>
        );
      })}
    </div>
  );
}

interface PropProps extends Pick<TabProps, "act" | "onFeed"> {
  /** Shown until the feed brings something newer. */
  readonly first: PropView;
  readonly bench: BenchView | null;
}

export function Prop({ first, bench, act, onFeed }: PropProps): JSX.Element {
  const words = useRigPageWords();
  const [prop, setProp] = useState(first);
  // A plain effect could run after the feed's next news, and put an older picture back.
  useLayoutEffect(() => setProp(first), [first]);
  useEffect(() => onFeed(PROP_FEED, (news) => setProp(news as PropView)), [onFeed]);
  const seats = Math.max(prop.displays.length, ...prop.buttons.map(({ seat }) => seat));
  return (
    <div class="prop">
      <Ring leds={prop.leds} byPosition={bench?.prompt.entry?.kind === "position"} />
      <div class="stack">
        <div class="prop-podiums" style={{ "--columns": seats === 4 ? 2 : Math.min(seats, 3) }}>
          {seatsUpTo(seats).map((seat) => (
            <Podium key={seat} prop={prop} seat={seat} act={act} />
          ))}
        </div>
        {prop.buttons.length > new Set(prop.buttons.map(({ pin }) => pin)).size && (
          <p class="small muted">{words.prop.holdHint}</p>
        )}
        <Extras {...prop} />
        <div>
          <label class="check">
            <input
              type="checkbox"
              checked={prop.miswired}
              onChange={() => act({ type: "emulated-miswire", miswired: !prop.miswired })}
            />
            {words.prop.miswire}
          </label>
          <p class="small muted">{words.prop.miswireHint}</p>
        </div>
      </div>
    </div>
  );
}
