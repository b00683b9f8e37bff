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
  fallsShort:
    "Its firmware cannot run the faces on the ring, or spare pins. On an Uno or a Nano, flash it: run `bigboard flash`.",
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
