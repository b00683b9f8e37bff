/** Why a port gave no usable board. The message names the cause and the remedy. */
export interface Fault {
  readonly cause:
    | "missing"
    | "denied"
    | "busy"
    | "failed"
    | "silent"
    | "other-device"
    | "other-firmware"
    | "other-version"
    | "wiring";
  readonly message: string;
}

export function isFault(outcome: object): outcome is Fault {
  return "cause" in outcome;
}

const FLASH = "Run `bigboard flash`.";

/** Serialport gives no error codes, only each system's own wording. */
export function openFault(path: string, reason: string, platform = process.platform): Fault {
  // Windows answers "Access denied" for a port that another program holds.
  if (/busy|cannot lock|temporarily unavailable|access (is )?denied/i.test(reason)) {
    return {
      cause: "busy",
      message: `${path} is in use by another program. Close the Arduino IDE's serial monitor, or the other bigboard.`,
    };
  }
  if (/permission denied|not permitted/i.test(reason)) {
    const remedy =
      platform === "linux"
        ? "Run `sudo usermod -aG dialout $USER`, then log out and in again."
        : "Use an account that may open serial ports.";
    return { cause: "denied", message: `You do not have permission to open ${path}. ${remedy}` };
  }
  if (/no such (file|device)|not found|cannot find/i.test(reason)) {
    return {
      cause: "missing",
      message: `There is no port ${path}. Plug the board in with a data cable, and run \`bigboard doctor\` to list the ports.`,
    };
  }
  const cause = /ioctl|is a directory/i.test(reason)
    ? "it is not a serial port"
    : reason.replace(/^Error:? /, "");
  return {
    cause: "failed",
    message: `Cannot open ${path}: ${cause}. Run \`bigboard doctor\` to list the ports.`,
  };
}

export function silentFault(path: string): Fault {
  return {
    cause: "silent",
    message: `Nothing answers on ${path}. If it is your Arduino, it has no firmware yet. ${FLASH}`,
  };
}

export function otherDeviceFault(path: string): Fault {
  return {
    cause: "other-device",
    message: `The device on ${path} does not speak Firmata. If it is your Arduino, it runs another sketch. ${FLASH}`,
  };
}

export function otherFirmwareFault(path: string, name: string): Fault {
  const shown =
    name.replace(/[^ -~]/g, "").replace(/^.*[\\/]|\.(ino|pde|cpp)$/g, "") || "a nameless firmware";
  return {
    cause: "other-firmware",
    message: `The board on ${path} runs ${shown}, which cannot drive the ring. ${FLASH}`,
  };
}

export function otherVersionFault(path: string, theirs: number | null, ours: number): Fault {
  const spoken = theirs === null ? "another protocol" : `protocol ${theirs}`;
  return {
    cause: "other-version",
    message: `The firmware on ${path} speaks ${spoken}, and this bigboard speaks protocol ${ours}. ${FLASH}`,
  };
}

export function wiringFault(path: string, pin: string): Fault {
  return {
    cause: "wiring",
    message: `The board on ${path} cannot use pin ${pin}. Choose another in the rig file.`,
  };
}

export type Loss = "unplugged" | "reset" | "silent";

export function lossMessage(path: string, loss: Loss): string {
  switch (loss) {
    case "unplugged":
      return `The board on ${path} was unplugged. Plug it back in, to any USB socket, or carry on by keyboard.`;
    case "reset":
      return `The board on ${path} restarted. If that happens again, lower the ring's brightness or give it its own supply.`;
    case "silent":
      return `The board on ${path} has stopped answering. Check its cable or press its reset button, or carry on by keyboard.`;
  }
}
