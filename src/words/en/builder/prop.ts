/** The emulated rig, on its own page and in the Bench tab. */
export const propWords = {
  title: "Emulated rig",
  about:
    "The real firmware, in an emulated Uno. What you see is decoded from its pins, and the buttons pull them.",
  ownPage: "Open in its own window",
  none: "This show has no emulated rig. Start it with --rig emulated.",
  connecting: "Connecting to the game…",
  noKey: "This page needs the host key. Open it from the console's Bench tab.",
  ring: "The ring of LEDs",
  seat: (seat: number) => `Seat ${seat}`,
  buttons: { buzzer: "Buzzer", stop: "Stop" },
  buttonName: (seat: number, button: string) => `Seat ${seat}: ${button}`,
  lampOn: (seat: number) => `Seat ${seat}'s lamp is lit`,
  lampOff: (seat: number) => `Seat ${seat}'s lamp is dark`,
  both: "Button",
  display: (line: string) => `The score display reads: ${line}`,
  piezoSounds: (hz: number) => `The piezo sounds ${hz} Hz`,
  piezoSilent: "The piezo is silent",
  effectOn: (cues: readonly string[]) => `The effect for ${cues.join(", ")} is on`,
  effectOff: (cues: readonly string[]) => `The effect for ${cues.join(", ")} is off`,
  holdHint: "A podium with one button is tapped to spin, and held to pass.",
  jam: "Jam",
  jamName: (button: string) => `Jam ${button}`,
  miswire: "Miswire it",
  miswireHint:
    "Two buzzers swapped, a stuck button, and a ring of 24 that is turned, reversed and RGB. Put it right at the bench.",
};
