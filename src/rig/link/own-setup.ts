import { at } from "../../../machines/rules/basics.ts";
import type { PinName } from "../pins.ts";
import { squareLeds } from "../ring/layout.ts";
import { squaresCommands } from "../wire/chunks.ts";
import { LONG_FORM_SEATS, PIN_MODES, SHORT_FORM_SEATS, type WireCommand } from "../wire/messages.ts";
import { pinNumber } from "../wire/pins.ts";
import { type RigFile, runStarts } from "../wiring.ts";
import type { Setup } from "./link.ts";

/** How long the ring outlives its host. It also bounds how long the board keeps a ruling through a broken line. */
const HOST_SILENCE_MS = 5000;

const pinOrNone = (name: PinName | undefined) => (name === undefined ? null : pinNumber(name));

function wiringCommand(
  { ring, buzzers, stops, lamps, normallyClosed }: RigFile,
  current: boolean,
): WireCommand {
  const bySeat = (pins: readonly PinName[]) =>
    Array.from({ length: current ? LONG_FORM_SEATS : SHORT_FORM_SEATS }, (_, index) =>
      pinOrNone(pins[index]),
    );
  const closedSeats = (pins: readonly PinName[]) =>
    pins.flatMap((pin, index) => (normallyClosed.includes(pin) ? [index + 1] : []));
  return {
    kind: current ? "wiringSix" : "wiring",
    ringPin: pinNumber(ring.pin),
    leds: ring.leds,
    order: "GRB",
    buzzerPins: bySeat(buzzers),
    stopPins: bySeat(stops),
    normallyClosedBuzzers: closedSeats(buzzers),
    normallyClosedStops: closedSeats(stops),
    lampPins: bySeat(lamps),
  };
}

function extrasStages({ piezo, scores, effects = [] }: RigFile): WireCommand[][] {
  const parts: WireCommand = {
    kind: "extras",
    piezoPin: pinOrNone(piezo),
    dataPin: pinOrNone(scores?.data),
    clockPin: pinOrNone(scores?.clock),
    loadPin: pinOrNone(scores?.load),
    modules: scores?.modules ?? 0,
  };
  // Before any watch, whose pull-ups could switch an effect on.
  const effectsOff = effects.map(
    ({ pin, activeLow }): WireCommand => ({
      kind: "spare",
      pin: pinNumber(pin),
      mode: PIN_MODES.OUTPUT,
      value: Number(activeLow),
    }),
  );
  return [piezo || scores ? [parts] : [], effectsOff].filter((stage) => stage.length > 0);
}

/**
 * In stages, each of which must be answered before the next: a repeat of one would undo those after it.
 * A board that is not `current` gets only the first revision's commands.
 */
export function setupStages({ rigFile, watching }: Setup, current: boolean): WireCommand[][] {
  const { ring } = rigFile;
  const runs = squareLeds(ring).map((leds) => ({
    first: at(runStarts(leds, ring.leds), 0),
    count: leds.length,
  }));
  return [
    [{ kind: current ? "holdBare" : "hold", silenceMs: HOST_SILENCE_MS }],
    [wiringCommand(rigFile, current)],
    ...extrasStages(rigFile),
    watching ? [{ kind: "watch", on: true }] : squaresCommands(runs),
  ];
}
