/** Wiring that works but costs something, and a rig file that cannot be saved. */
export const wiringWords = {
  notOnAnUno: (pins: readonly string[]): string =>
    `An Uno or a Nano cannot use ${pins.join(", ")}. That needs a larger board with node-pixel's firmware, whose timing is coarser.`,
  mixedBuzzers:
    "Only some buzzers are normally closed. Such a switch opens earlier in its travel than the others close, which gives its seat a head start. Wire all three the same way.",
  buttonOnD13:
    "D13 also drives the board's own LED, which works against the pull-up: its button can look stuck, or answer to noise that the others ignore. Use another pin.",
  beyondUsb: (leds: number, percent: number, milliamps: number, usbPercent: number): string =>
    `${leds} LEDs at ${percent}% can draw ${milliamps} mA, more than USB can spare. Give the ring its own 5 V supply, or set brightness to ${usbPercent}.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save the rig file ${path}: ${cause}. Choose a folder you can write to.`,
};
