/** The console's Bench tab. */
export const rigCheckPageWords = {
  title: "Check the prop",
  about:
    "The bench tries the LEDs, lamps and buttons one by one, learns how they are really wired, and saves that as the rig file.",
  pauses: "The game will be paused. Resuming it closes the bench.",
  open: "Open the bench",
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
  bounce: (ms: string) => `${ms} ms`,
};
