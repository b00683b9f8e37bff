import { EventEmitter } from "node:events";
import type { Board } from "johnny-five";
import type { Cancel } from "../../system/clock.ts";
import { type PinName, pwmPins } from "../pins.ts";
import { PIN_MODES } from "../wire/messages.ts";
import { PIN_COUNT, type Pin, pinName, pinNumber } from "../wire/pins.ts";
import { fiveBoard } from "./firmata.ts";
import type { SpareState } from "./link.ts";

const { INPUT, OUTPUT, PWM, PULLUP } = PIN_MODES;

export interface SpareLine {
  readonly piezo: PinName | undefined;
  /** Throws for a pin that may not be used. */
  claim(pin: Pin): void;
  set(pin: Pin, state: SpareState): void;
  onLowPins(listener: (pins: readonly Pin[]) => void): Cancel;
}

/** A johnny-five board whose IO is our checked command, since a held board ignores plain Firmata's. */
export function spareBoard({ piezo, claim, set, onLowPins }: SpareLine): Board {
  const pins = Array.from({ length: PIN_COUNT }, (_, pin) => ({
    supportedModes: [INPUT, OUTPUT, PULLUP, ...(pwmPins(piezo).includes(pinName(pin)) ? [PWM] : [])],
    mode: OUTPUT as number,
    value: 0,
  }));
  const isInput = (mode: number | undefined) => mode === INPUT || mode === PULLUP;
  const normalize = (pin: number | string): Pin =>
    /^\d+$/.test(String(pin)) ? Number(pin) : pinNumber(String(pin).toUpperCase());

  function write(pin: Pin, mode: number, value: number): void {
    claim(pin);
    Object.assign(pins[pin] ?? {}, { mode, value });
    set(pin, { mode, value });
  }

  const onPin =
    <Value>(act: (pin: Pin, value: Value) => void) =>
    (pin: number | string, value: Value) =>
      act(normalize(pin), value);
  const analogWrite = onPin((pin, duty: number) =>
    write(pin, PWM, Math.min(255, Math.max(0, Math.round(duty)))),
  );

  const io = Object.assign(new EventEmitter(), {
    name: "bigboard",
    isReady: true,
    MODES: PIN_MODES,
    HIGH: 1,
    LOW: 0,
    pins,
    analogPins: [],
    normalize,
    pinMode: onPin((pin, mode: number) => {
      claim(pin);
      // An output waits for its first level, so that a part which switches on at low never starts on.
      if (isInput(mode)) write(pin, mode, 0);
      else Object.assign(pins[pin] ?? {}, { mode });
    }),
    digitalWrite: onPin((pin, level: number) => {
      // Writing 1 to an input is how johnny-five's Button asks for a pull-up.
      if (isInput(pins[pin]?.mode)) write(pin, level ? PULLUP : INPUT, 0);
      else write(pin, OUTPUT, level ? 1 : 0);
    }),
    analogWrite,
    pwmWrite: analogWrite,
    digitalRead: onPin((pin, listener: (level: number) => void) => {
      let told: number | null = null;
      onLowPins((low) => {
        const level = low.includes(pin) ? 0 : 1;
        if (level !== told) listener(level);
        told = level;
      });
    }),
  });
  return fiveBoard(io);
}
