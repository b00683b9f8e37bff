import five, { type Relay } from "johnny-five";
import type { Cancel, Clock } from "../../system/clock.ts";
import type { PinName } from "../pins.ts";
import { PIN_MODES } from "../wire/messages.ts";
import { type Pin, pinNumber } from "../wire/pins.ts";
import type { Effect, RigFile } from "../wiring.ts";
import type { Commands } from "./commands.ts";
import type { LinkExtras, SpareState } from "./link.ts";
import { ownDisplays } from "./own-displays.ts";
import { spareBoard } from "./spare-board.ts";

export interface OwnExtras extends LinkExtras {
  heal(): void;
  /** False while an input waits for its pull-up, and so may read anything. */
  inputsAreSet(): boolean;
  /** Stops the effects' timers. The board switches its pins off when it is released or set up again. */
  end(): void;
}

/** Each effect's pin is a johnny-five Relay, which stays closed while any effect on it lasts. */
function effectRelays(clock: Clock, set: LinkExtras["setSpare"]): Pick<OwnExtras, "fire" | "end"> {
  const relays = new Map<PinName, Relay>();
  const lasting = new Map<Effect, Cancel>();

  function relayOf({ pin, activeLow }: Effect): Relay {
    const known = relays.get(pin);
    if (known) return known;
    const board = spareBoard({ piezo: undefined, claim() {}, set, onLowPins: () => () => {} });
    const relay = new five.Relay({ board, pin: pinNumber(pin), type: activeLow ? "NC" : "NO" });
    relays.set(pin, relay);
    return relay;
  }

  return {
    fire(effect) {
      const relay = relayOf(effect);
      const over = () => {
        lasting.delete(effect);
        if (![...lasting.keys()].some(({ pin }) => pin === effect.pin)) relay.open();
      };
      lasting.get(effect)?.();
      lasting.set(effect, clock.after(effect.seconds * 1000, over));
      relay.close();
    },
    end() {
      for (const cancel of lasting.values()) cancel();
    },
  };
}

/** The piezo, the displays and the spare pins of a board that has been set up with `rigFile`. */
export function ownExtras(clock: Clock, commands: Commands, rigFile: RigFile): OwnExtras {
  const displays = rigFile.scores && ownDisplays(commands, rigFile.scores);
  const settings = new Map<Pin, Cancel>();
  const unsetInputs = new Set<Pin>();
  let cancelTune: Cancel = () => {};

  function setSpare(pin: Pin, state: SpareState): void {
    // A lost "on" must not be sent again after its "off".
    settings.get(pin)?.();
    if (state.mode === PIN_MODES.PULLUP) unsetInputs.add(pin);
    settings.set(
      pin,
      commands.send({ kind: "spare", pin, ...state }, () => unsetInputs.delete(pin)),
    );
  }

  return {
    ...effectRelays(clock, setSpare),
    setSpare,
    inputsAreSet: () => unsetInputs.size === 0,
    showDigits: (lines) => displays?.show(lines),
    heal: () => displays?.heal(),
    play(notes) {
      cancelTune();
      if (rigFile.piezo) cancelTune = commands.send({ kind: "tune", notes });
    },
  };
}
