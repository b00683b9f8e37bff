import { plural } from "../grammar.ts";

/** What the bench asks and finds. */
export const rigCheckWords = {
  board: {
    ask: "Is the Arduino connected?",
    hint: "The bench checks the LEDs, lamps and buttons in turn, and learns how they are wired. Nothing is kept until you save.",
    next: "Check the LEDs",
    parts: "Change the seats, sound, scores or faces",
    port: (path: string, description: string) => `Found ${path}: ${description}.`,
    noArduino:
      "No USB port has an Arduino on it. If one is plugged in, the likely cause is a cable that only charges: try another. A clone may need the CH340 driver on Windows, and on Ubuntu the brltty package takes its port.",
    otherPorts: (paths: string) => `If your board is among ${paths}, name it with --rig.`,
    ownFirmware: "The board runs bigboard's firmware.",
    stockFirmware:
      "The board runs node-pixel's firmware. A game works, but close buzzes are timed coarsely. On an Uno or a Nano, run `bigboard flash`.",
    roundTrip: (ms: number) => `A message goes there and back in ${ms} ms.`,
    slowTrip: (ms: number) =>
      `A message goes there and back in ${ms} ms, so the screens will trail the ring. The computer is busy or a hub is slow: close other programs, and plug the board in directly.`,
  },
  parts: {
    askSeats: "How many seats have buttons?",
    seatsHint: "A game may have more. The others then play by phone or key.",
    seatsLabel: "Seats",
    askPodiums: "What does each podium have?",
    podiums: { lamps: "One button, and a lamp or none", stops: "A buzzer and a stop button" },
    seats: (seats: number, pins: string) =>
      `${plural(seats, "One seat has", "# seats have")} buttons, on ${pins} until the Buttons step learns better.`,
    taken: (pins: string) =>
      `The wiring diagram for those seats needs ${pins}, which the ring or another part has. Move that part, or name the seats' pins in the rig file.`,
    askPiezo: (pin: string) => `Is there a piezo on ${pin}?`,
    askScores: (data: string, load: string, clock: string) =>
      `Are there score displays, with DIN on ${data}, CS on ${load} and CLK on ${clock}?`,
    askFaces: "When should a spin show the Whammies on the ring, in red?",
    faces: { usual: "In games with no questions", always: "Always", never: "Never" },
    otherPins: "For a part on other pins, name them in the rig file.",
    fitted: { no: "No", yes: "Yes" },
  },
  extras: {
    askSound: "Do you hear each seat's call?",
    call: (seat: number) => `Seat ${seat}'s call`,
    soundChoices: { yes: "Yes", silent: "Nothing", onePitch: "Every note is the same" },
    sounds: (pin: string) => `The piezo on ${pin} sounds.`,
    silent: (pin: string) =>
      `The piezo is silent. It goes from ${pin}, through 220 Ω, to GND. Check both wires.`,
    onePitch: "That is an active buzzer, which makes a tone of its own. Use a passive piezo.",
    askDigits: "Does each display begin with its seat's number?",
    digitsHint: "Seat 1's reads 1-345678, and seat 2's reads 2-345678.",
    digitsChoices: {
      yes: "Yes",
      dark: "All are dark",
      order: "They are at the wrong seats",
      garbled: "Some are dark or garbled",
    },
    displays: (count: number) => plural(count, "The score display works.", "All # score displays work."),
    dark: (data: string, load: string, clock: string) =>
      `The displays are dark. The first needs DIN on ${data}, CS on ${load}, CLK on ${clock}, 5 V and GND, at the end that is marked DIN.`,
    order:
      "The chain must run from the Arduino to seat 1, and from each DOUT to the next seat's DIN. Swap the displays.",
    garbled:
      "Many modules have a diode in their 5 V line, so the voltage falls along the chain. Give each its own 5 V wire, keep the other wires short, and check scores.modules in the rig file.",
    askEffect: (pin: string) => `Does the effect on ${pin} come on for one second in three?`,
    effectChoices: {
      yes: "Yes",
      inverted: "It goes off for one second in three",
      dead: "It does not change",
    },
    switches: (pin: string) => `The effect on ${pin} switches.`,
    dead: (pin: string) =>
      `The effect on ${pin} does not switch. It needs a transistor or a relay module, with its own supply and a ground shared with the Arduino.`,
  },
  colours: {
    ask: "What colour are the LEDs?",
    askAgain: "And what colour are they now?",
    hint: "Say what you see. LEDs differ in the order that they take their colours.",
    dark: (pin: string) =>
      `No light from ${pin}. The data wire is on another pin or at the LEDs' DOUT end, or they lack 5 V or a ground shared with the Arduino. Check those three wires.`,
    askPin: "Which pin is the data wire on?",
    pinHint: "Read it off the board. A button's pin would be shorted to ground by a press, so do not guess.",
    mixed:
      "A repeating pattern of colours means RGBW LEDs, which bigboard cannot drive: use WS2812B. Random colours mean a loose ground or a long data wire: shorten it, with the 330 Ω resistor at the LEDs' end.",
    frozen:
      "The colour did not change, so the LEDs have stopped hearing the Arduino. Check the data wire and the ground.",
    learned: (pin: string, order: string) => `The LEDs are on ${pin}, and their colour order is ${order}.`,
    choices: { R: "Red", G: "Green", B: "Blue", mixed: "Several colours", dark: "Nothing is lit" },
  },
  ring: {
    askCount: "How many LEDs are there?",
    countHint: "Count only those that go round the board. Leave out the spare end of a strip.",
    countLabel: "LEDs",
    askEnds: "Are the first and the last LED lit?",
    endsHint: "On a ring they are neighbours.",
    tooFew: (leds: number) => `There are more than ${leds} LEDs. Count them again.`,
    tooMany: (leds: number) =>
      `LED ${leds} did not light. There are fewer than that, or a dead LED or a broken joint stops the data before it. Count again, or run the "Each LED" step.`,
    askLit: "Which LED is lit?",
    askLitAgain: "Which LED is lit now?",
    litHint:
      "Face the board as the players do. Count the LEDs clockwise, from the one where square 1 should begin.",
    positionLabel: "Position",
    notNeighbours: (first: number, second: number) =>
      `Positions ${first} and ${second} are not neighbours, though those two LEDs follow each other on the wire. Count again. For LEDs that do not run round the board in order, list each square's in the rig file.`,
    learned: (leds: number, direction: string, firstLed: number) =>
      `${leds} LEDs run ${direction}, and square 1 begins at LED ${firstLed}.`,
    askWalk: "Does the light go clockwise from square 1?",
    square: (square: number) => `Square ${square}`,
    directions: { clockwise: "clockwise", anticlockwise: "anticlockwise" },
    endsChoices: { yes: "Yes", short: "Two are lit, but not the last", long: "Only one is lit" },
    walkChoices: { yes: "Yes", no: "No, learn the ring again" },
  },
  leds: {
    ask: "Does each LED in turn show red, green and blue?",
    stops:
      "The light stops part way. Each LED passes the data to the next, so the first dark one is dead or the joint before it is broken. Solder it again, or replace that LED.",
    colour: "An LED lacks a colour, so one of its three chips is dead. Replace that LED.",
    flicker:
      "The LEDs flicker. The ground is loose, the data wire is long, or the supply sags. Fit the 330 Ω resistor and the capacitor at the LEDs' end, and lower the brightness.",
    showing: (led: number, leds: number, colour: string) => `LED ${led} of ${leds}: ${colour}`,
    sound: (leds: number) => `All ${leds} LEDs show red, green and blue.`,
    askBrightness: "How bright may the LEDs be?",
    brightnessHint: (leds: number, percent: number) =>
      `USB can feed ${leds} LEDs up to ${percent}%. For more, they need their own 5 V supply.`,
    brightnessLabel: "Percent",
    colours: { R: "red", G: "green", B: "blue" },
    choices: {
      yes: "Yes",
      stops: "The light stops part way",
      colour: "One lacks a colour",
      flicker: "They flicker",
    },
  },
  lamps: {
    askAny: (pins: string) => `Are there podium lamps on ${pins}?`,
    anyHint: "For lamps on other pins, name them in the rig file.",
    ask: "Whose lamp is lit?",
    askAgain: "Whose lamp is lit now?",
    hint: "Seat 1 is farthest to the host's left.",
    dark: (pin: string) =>
      `The lamp on ${pin} is dark. Its LED is the wrong way round, or it needs a transistor and its own supply. The long leg goes towards the pin.`,
    joined: (pin: string, other: string, seat: number) =>
      `${pin} and ${other} both light seat ${seat}'s lamp, so their wires touch. Part them.`,
    learned: (pins: string) => `The lamps are on ${pins}.`,
    none: "The podiums have no lamps.",
    seat: (seat: number) => `Seat ${seat}`,
    choices: {
      dark: "None is lit",
      none: "There are no lamps",
    },
    anyChoices: { none: "There are no lamps", yes: "Yes" },
  },
  buttons: {
    ask: "Try each button",
    hint: "Each press should show against the right seat and button.",
    askPress: (button: string) => `Press ${button}`,
    stopHint: "Press once and let go. If one button serves as both, press the buzzer again.",
    pressHint: "Press once and let go. Seat 1 is farthest to the host's left.",
    silent: "Nothing happens",
    useBuzzer: "Use the buzzer for both",
    goWithout: "Go on without it",
    heldLow: (pins: string) =>
      `It may be stuck, as something holds ${pins} at ground. Free its cap, and look for a bare wire.`,
    wireOff:
      "A wire is off, or it is on a pin that the LEDs or lamps have. It needs COM to GND, and NO to a free pin.",
    noPin: (button: string, cause: string) => `No pin moves with ${button}. ${cause}`,
    taken: (pin: string, owner: string) =>
      `That was ${pin}, which is ${owner}. If you pressed the right button, the two share a wire: give each its own pin.`,
    askRelease: (button: string) => `Let go of ${button}`,
    releaseHint: (pin: string) =>
      `${pin} is at ground. If it stays there, the switch is normally closed, which works too.`,
    released: "Nobody is pressing it",
    found: (pin: string, button: string) => `${pin} is ${button}.`,
    missing: (button: string) =>
      `There is no pin for ${button}. The seat's other button, a key or a phone stands in. Mend it, then learn the pins again.`,
    learned: (count: number) => `Learned the pins of ${count} buttons.`,
    learn: "Learn the pins",
    learnAgain: "Learn the pins again",
    next: "They are all right",
    stuckOpen:
      "It is set as normally closed, so a broken wire looks like a press. Mend the wire, or learn the pins again.",
    stuckClosed:
      "Its cap is jammed, its wire touches ground, or it is on the switch's NC terminal. Free it, or move the wire to NO.",
    stuck: (pin: string, button: string, cause: string) => `${pin}, ${button}, is stuck down. ${cause}`,
    bounces: (pin: string, button: string, ms: number) =>
      `${pin}, ${button}, bounces for ${ms} ms. The switch is worn or a terminal is loose. Crimp it again, or replace the switch.`,
    names: {
      buzzer: (seat: number) => `seat ${seat}'s buzzer`,
      stop: (seat: number) => `seat ${seat}'s stop button`,
    },
  },
  save: {
    ask: "Save this as the rig file?",
    emulated: "This rig is emulated. If a real prop uses the same rig file, saving replaces its wiring.",
    saved: "Saved. Every game from now on uses this wiring.",
    done: "The rig file is saved",
    leave: "Leave the bench",
    noCopy: (path: string, cause: string) =>
      `Cannot keep a copy of ${path}: ${cause}. Check the folder's permissions, and save again.`,
    choices: { save: "Save", leave: "Leave without saving" },
  },
  refused: {
    answered: "That question has been answered already.",
    number: (least: number, most: number) => `Give a whole number from ${least} to ${most}.`,
    choice: "Pick one of the choices.",
    noRig: "This show runs with no rig. Start it with --rig auto, or with --rig emulated to try the bench.",
    notEmulated: "This show has no emulated rig. Start it with --rig emulated.",
    notWired: (seat: number) => `The emulated rig has no buttons for seat ${seat}. Add them to the rig file.`,
    closed: "The bench is closed. Open it again.",
  },
};
