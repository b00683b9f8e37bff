/** What is on a port, or why it gave no usable board. */
export const portWords = {
  emulator: "the emulator",
  arduino: "Arduino",
  clone: (chip: string): string => `Arduino or a clone (${chip})`,
  usbDevice: "USB device",
  notUsb: "not a USB device",
  busy: (port: string): string =>
    `${port} is in use by another program. Close the Arduino IDE's serial monitor, or the other bigboard.`,
  locked: (port: string): string =>
    `${port} is in use by another bigboard, which is flashing it or playing on it. Wait for that one, or stop it.`,
  ch340Driver: (port: string): string =>
    `Windows cannot set up ${port}. The likely cause is version 3.8 or later of the CH340 driver, which fails on many clones. In Device Manager, put version 3.5 in its place, then plug the board in again.`,
  otherBoard: {
    "node-pixel": (port: string, name: string): string =>
      `The board on ${port} is an ${name}, which cannot run bigboard's firmware. Upload node-pixel's node_pixel_firmata sketch to it from the Arduino IDE, and the game works with coarser timing. Or use an Uno R3 or a classic Nano.`,
    neither: (port: string, name: string): string =>
      `The board on ${port} is an ${name}, whose chip runs neither bigboard's firmware nor node-pixel's. Use an Uno R3 or a classic Nano. Keys, gamepads and phones work with no board.`,
  },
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
  noneToFlash: "There is no Arduino to flash. Plug it in with a data cable, and try again.",
  severalToFlash: (ports: readonly string[]): string =>
    `Several boards are plugged in: ${ports.join(", ")}. Unplug all but the one to flash, and try again.`,
  beingFlashed: (port: string): string =>
    `The board on ${port} is being flashed. Leave it plugged in, and wait.`,
  oldFirmware: (port: string): string =>
    `The board on ${port} runs an older bigboard firmware, with three seats and no sound, scores or effects. The rig file needs more, so flash it: run \`bigboard flash\`.`,
  stockHasNoExtras: (port: string): string =>
    `The board on ${port} runs node-pixel's firmware, which cannot drive the rig file's sound, scores or effects. Remove those sections, or on an Uno or a Nano, flash it: run \`bigboard flash\`.`,
  unfitPin: (port: string, pin: string): string =>
    `The board on ${port} cannot use pin ${pin}. Choose another in the rig file.`,
};
