import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SEATS, seatsUpTo, USUAL_SEATS } from "../../../../machines/rules/basics.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import {
  type Control,
  DEFAULT_BINDINGS,
  hostControls,
  type Input,
  idOf,
  rebound,
  rivalsFor,
  seatControls,
} from "../buttons/bindings.ts";
import { connectedPads } from "../buttons/gamepads.ts";
import { inputName } from "../buttons/input-names.ts";
import { padPressed } from "../buttons/use-buttons.ts";
import { useConsoleState } from "../play/console-state.ts";

const DEVICES = ["keys", "pads"] as const;

function controlName(words: ConsoleWords, control: Control): string {
  return "number" in control
    ? words.settings[control.kind](control.number)
    : words.settings.controls[control.kind];
}

function ownerOf(words: ConsoleWords, control: Control): string {
  return "seat" in control ? words.show.seat(control.seat) : words.settings.host;
}

export function KeyMap(): JSX.Element {
  const words = useConsoleWords();
  const { view, bindings, setBindings } = useConsoleState();
  const [listening, listen] = useState<Control | null>(null);
  const [news, setNews] = useState("");
  const [pads, setPads] = useState(connectedPads().length);

  useLayoutEffect(() => {
    const hearing = new AbortController();
    for (const change of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(change, () => setPads(connectedPads().length), hearing);
    }
    return () => hearing.abort();
  }, []);

  useLayoutEffect(() => {
    if (!listening) return;
    const control = listening;
    function bind(input: Input): void {
      const [rival] = rivalsFor(bindings, control, input);
      setNews(
        rival
          ? words.settings.takenFrom(
              inputName(words, input),
              ownerOf(words, rival),
              controlName(words, rival),
            )
          : "",
      );
      setBindings(rebound(bindings, control, input));
      listen(null);
    }
    function onKey(event: KeyboardEvent): void {
      const { code, repeat } = event;
      if (code !== "Tab") event.preventDefault();
      event.stopPropagation();
      if (repeat) return;
      listen(null);
      if (code === "Delete" || code === "Backspace") {
        setBindings(DEVICES.reduce((all, device) => rebound(all, control, { device, code: "" }), bindings));
      } else if (code !== "Tab" && code !== "Escape") bind({ device: "keys", code });
    }
    addEventListener("keydown", onKey, true);
    const stopPads = padPressed.listen((code) => bind({ device: "pads", code }));
    return () => {
      removeEventListener("keydown", onKey, true);
      stopPads();
    };
  }, [listening, bindings, setBindings]);

  function box(control: Control): JSX.Element {
    const id = idOf(control);
    const chosen = listening !== null && idOf(listening) === id;
    const [key, pad] = DEVICES.map((device) =>
      inputName(words, { device, code: bindings[device][id] ?? "" }),
    );
    return (
      <button
        key={id}
        type="button"
        class="binding"
        aria-pressed={chosen}
        onClick={() => listen(chosen ? null : control)}
      >
        <span class="unseen">{ownerOf(words, control)}</span> <small>{controlName(words, control)}</small>{" "}
        {chosen ? words.settings.listening : key || words.settings.unbound}{" "}
        {pads > 0 && pad && <small>{pad}</small>}
      </button>
    );
  }

  const seats = seatsUpTo(MAX_SEATS).map((seat) => (
    <div key={seat} class="bindings">
      <SeatBadge seat={seat} />
      <div>{seatControls(seat).map(box)}</div>
    </div>
  ));

  return (
    <section class="card stack">
      <h2>{words.settings.buttons}</h2>
      <p class="muted small">{words.settings.buttonsHelp}</p>
      {seats.slice(0, USUAL_SEATS)}
      <details open={(view.game?.podiums.length ?? 0) > USUAL_SEATS}>
        <summary>{words.settings.moreSeats}</summary>
        <div class="stack">{seats.slice(USUAL_SEATS)}</div>
      </details>
      <div class="bindings">
        <b>{words.settings.host}</b>
        <div>{hostControls.map(box)}</div>
      </div>
      <div class="row spread">
        <p class="grow muted small" role="status">
          {news || words.settings.padsSeen(pads)}
        </p>
        <button type="button" class="small" onClick={() => setBindings(DEFAULT_BINDINGS)}>
          {words.settings.reset}
        </button>
      </div>
    </section>
  );
}
