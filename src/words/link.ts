/** The rig's state, as the host is told of it. */
export const rigStatusWords = {
  onScreen: "Playing on screen, with keys and phones as the buttons.",
  looking: "Looking for the Arduino, and playing on screen until it answers.",
  noBoard: "No Arduino found, so playing on screen. Plug one in at any time.",
  onScreenBecause: (fault: string): string => `${fault} Playing on screen for now.`,
  emulated: "Playing on an emulated Arduino.",
  connected: (port: string): string => `Playing on the Arduino on ${port}.`,
  stockFirmware:
    "It runs node-pixel's firmware. Timing is coarser: very close buzzes may be taken in the wrong order. On an Uno or a Nano, `bigboard flash` cures that.",
  lateStop: (seat: number, square: number): string =>
    `While the link was down, seat ${seat} stopped the ring on square ${square}. That spin has not been counted.`,
  stuck: {
    buzzer: (seat: number): string => `Seat ${seat}'s buzzer is stuck down.`,
    stop: (seat: number): string => `Seat ${seat}'s stop button is stuck down.`,
  },
  stuckRemedy: "Free it, look for a short in its cable, or list it under normally_closed in the rig file.",
  lost: {
    unplugged: (port: string): string =>
      `The board on ${port} was unplugged. Plug it back in, to any USB socket, or carry on by keyboard.`,
    reset: (port: string): string =>
      `The board on ${port} restarted. If that happens again, lower the ring's brightness or give it its own supply.`,
    silent: (port: string): string =>
      `The board on ${port} has stopped answering. Check its cable or press its reset button, or carry on by keyboard.`,
  },
};

/** What is on a port, or why it gave no usable board. */
export const portWords = {
  emulator: "the emulator",
  arduino: "Arduino",
  clone: (chip: string): string => `Arduino or a clone (${chip})`,
  usbDevice: "USB device",
  notUsb: "not a USB device",
  busy: (port: string): string =>
    `${port} is in use by another program. Close the Arduino IDE's serial monitor, or the other bigboard.`,
  deniedOnLinux: (port: string): string =>
    `You do not have permission to open ${port}. Run \`sudo usermod -aG dialout $USER\`, then log out and in again.`,
  denied: (port: string): string =>
    `You do not have permission to open ${port}. Use an account that may open serial ports.`,
  missing: (port: string): string =>
    `There is no port ${port}. Plug the board in with a data cable, and run \`bigboard doctor\` to list the ports.`,
  notSerial: "it is not a serial port",
  failed: (port: string, cause: string): string =>
    `Cannot open ${port}: ${cause}. Run \`bigboard doctor\` to list the ports.`,
  silent: (port: string): string =>
    `Nothing answers on ${port}. If it is your Arduino, it has no firmware yet. Run \`bigboard flash\`.`,
  otherDevice: (port: string): string =>
    `The device on ${port} does not speak Firmata. If it is your Arduino, it runs another sketch. Run \`bigboard flash\`.`,
  setAside: (fault: string): string => `${fault} Then plug it in again.`,
  otherFirmware: (port: string, name: string): string =>
    `The board on ${port} runs ${name || "a nameless firmware"}, which cannot drive the ring. Run \`bigboard flash\`.`,
  otherVersion: (port: string, theirs: number | null, ours: number): string =>
    `The firmware on ${port} speaks ${theirs === null ? "another protocol" : `protocol ${theirs}`}, and this bigboard speaks protocol ${ours}. Run \`bigboard flash\`.`,
  unfitPin: (port: string, pin: string): string =>
    `The board on ${port} cannot use pin ${pin}. Choose another in the rig file.`,
};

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
