import { decimal } from "../grammar.ts";

/** The console's Bench tab. */
export const rigCheckPageWords = {
  title: "Check the prop",
  about:
    "The bench tries the LEDs, lamps and buttons one by one, learns how they are really wired, and saves that as the rig file.",
  pauses: "The game will be paused. Resuming it closes the bench.",
  open: "Open the bench",
  flash: {
    title: "Firmware",
    about: "A new Uno R3 or classic Nano needs bigboard's firmware, once. It takes about half a minute.",
    start: "Flash",
    ask: "This replaces the sketch that is on the Arduino now, and pauses a game. Leave the board plugged in until it is done.",
    confirm: "Replace the sketch",
    cancel: "Cancel",
  },
  close: "Close the bench",
  unsaved: "Not saved yet",
  steps: "Steps",
  stepNames: {
    board: "Arduino",
    colours: "Colours",
    ring: "Ring",
    leds: "Each LED",
    lamps: "Lamps",
    buttons: "Buttons",
    extras: "Extras",
    save: "Save",
  },
  verdicts: { ok: "OK", warning: "Warning", fault: "Fault" },
  findings: "Found so far",
  next: "Next",
  pickLed: "Click the LED that is lit on your ring.",
  position: (position: number) => `Position ${position}`,
  columns: { button: "Button", pin: "Pin", state: "State", presses: "Presses", bounce: "Bounce" },
  states: { unread: "Not read", up: "Up", down: "Down", stuck: "Stuck" },
  normallyClosed: (pin: string) => `${pin}, normally closed`,
  bounce: (ms: number): string => `${decimal(ms, 1)} ms`,
};
