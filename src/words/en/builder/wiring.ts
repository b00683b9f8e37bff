/** Wiring that works but costs something, and a rig file that cannot be saved. */
export const wiringWords = {
  notOnAnUno: (pins: readonly string[]): string =>
    `An Uno or a Nano cannot use ${pins.join(", ")}. That needs a larger board with node-pixel's firmware, whose timing is coarser.`,
  mixedBuzzers:
    "Only some buzzers are normally closed. Such a switch opens earlier in its travel than the others close, which gives its seat a head start. Wire them all the same way.",
  buttonOnD13:
    "D13 also drives the board's own LED, which works against the pull-up: its button can look stuck, or answer to noise that the others ignore. Use another pin.",
  beyondUsb: (leds: number, percent: number, milliamps: number, usbPercent: number): string =>
    `${leds} LEDs at ${percent}% can draw ${milliamps} mA, more than USB can spare. Give the ring its own 5 V supply, or set brightness to ${usbPercent}.`,
  effectOnD13: "D13 blinks each time that the board starts, and would switch its effect. Use another pin.",
  displaysBeyondUsb: (milliamps: number): string =>
    `The score displays can draw ${milliamps} mA, which leaves USB too little for the ring. Give both their own 5 V supply, or lower scores.brightness.`,
  notSpare: (pin: string, spare: readonly string[]): string =>
    `${pin} is not a spare pin. The rig file leaves ${spare.length > 0 ? spare.join(", ") : "none"}.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save the rig file ${path}: ${cause}. Choose a folder you can write to.`,
};
