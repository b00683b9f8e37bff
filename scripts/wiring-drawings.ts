import { at } from "../machines/rules/basics.ts";
import {
  arduino,
  box,
  bulb,
  button,
  capacitor,
  INK,
  joint,
  LAMP,
  LIGHT,
  label,
  led,
  npn,
  PART_LENGTH,
  PIN_X,
  POWER,
  pixels,
  resistor,
  SIGNAL,
  sheet,
  wire,
} from "./wiring-symbols.ts";

export interface Pins {
  readonly ring: string;
  readonly buzzers: readonly string[];
  readonly stops: readonly string[];
  readonly lamps: readonly string[];
}

const RING_X = 620;

/** The data resistor, the capacitor and the ring, with the 5 V rail at `y` and fed from `railX`. */
function ringCircuit(y: number, railX: number): string[] {
  return [
    pixels([RING_X, y]),
    wire(POWER, [railX, y], [RING_X, y]),
    wire(INK, [PIN_X, y + 90], [RING_X, y + 90]),
    wire(POWER, [470, y], [470, y + 15]),
    capacitor([470, y + 15], "down"),
    wire(INK, [470, y + 75], [470, y + 90]),
    joint([470, y], POWER),
    joint([470, y + 90]),
    label([445, y + 42], "1000 µF", "end"),
    label([445, y + 61], "stripe to GND", "end small"),
    // The data wire passes under the capacitor's foot, so that it crosses one wire only, at a bridge.
    `<path d="M${PIN_X} ${y + 130}H520V${y + 99}a9 9 0 0 0 0 -18V${y + 45}H540" stroke="${LIGHT}"/>`,
    resistor([540, y + 45]),
    wire(LIGHT, [540 + PART_LENGTH, y + 45], [RING_X, y + 45]),
    label([570, y + 28], "330 Ω", "middle"),
    label([190, y + 122], "data", "small"),
  ];
}

const ROW = 40;
const RETURN_X = 810;

interface PodiumPart {
  readonly pin: string;
  readonly name: "buzzer" | "stop" | "button" | "lamp";
}

/** What is on each seat's podium. A buzzer that is its stop too is just a button. */
function podiumParts({ buzzers, stops, lamps }: Pins): PodiumPart[][] {
  return buzzers.map((pin, index): PodiumPart[] => {
    const [stop, lamp] = [at(stops, index), lamps[index]];
    const buttons: PodiumPart[] =
      stop === pin
        ? [{ pin, name: "button" }]
        : [
            { pin, name: "buzzer" },
            { pin: stop, name: "stop" },
          ];
    return lamp ? [...buttons, { pin: lamp, name: "lamp" }] : buttons;
  });
}

function partRow(name: PodiumPart["name"], y: number): string[] {
  if (name !== "lamp")
    return [wire(SIGNAL, [PIN_X, y], [620, y]), button([620, y]), label([695, y - 8], name)];
  return [
    wire(LAMP, [PIN_X, y], [340, y]),
    resistor([340, y]),
    label([370, y - 15], "330 Ω", "middle"),
    wire(LAMP, [340 + PART_LENGTH, y], [620, y]),
    led([620, y]),
    label([695, y - 8], "LED lamp"),
    label([630, y + 27], "long leg", "middle small"),
  ];
}

function podium(seat: number, parts: readonly PodiumPart[], top: number): string[] {
  const groundY = top + ROW * parts.length;
  return [
    box([440, top - 35], 400, groundY - top + 50, "#fdf6e7"),
    label([455, top - 12], `Podium ${seat}`, "bold"),
    ...parts.flatMap(({ name }, row) => {
      const y = top + ROW * row;
      return [
        ...partRow(name, y),
        label([190, y - 8], `seat ${seat} ${name}`, "small"),
        wire(INK, [620 + PART_LENGTH, y], [RETURN_X, y]),
        ...(row > 0 ? [joint([RETURN_X, y])] : []),
      ];
    }),
    wire(INK, [RETURN_X, top], [RETURN_X, groundY], [PIN_X, groundY]),
  ];
}

export function wholeRig(title: string, pins: Pins): string {
  const podiums = podiumParts(pins);
  const pitch = ROW * at(podiums, 0).length + 65;
  const topOf = (index: number) => 275 + index * pitch;
  const bottom = topOf(podiums.length) - 50;
  return sheet(title, 860, bottom + 45, [
    ...ringCircuit(80, PIN_X),
    ...podiums.flatMap((parts, index) => podium(index + 1, parts, topOf(index))),
    arduino([20, 55], bottom - 50, [
      ["5V", 80],
      ["GND", 170],
      [pins.ring, 210],
      ...podiums.flatMap((parts, index) =>
        [...parts.map(({ pin }) => pin), "GND"].map((pin, row): [string, number] => [
          pin,
          topOf(index) + ROW * row,
        ]),
      ),
    ]),
    label(
      [20, bottom + 32],
      "All GND pins are the same: join the ground wires at one terminal block.",
      "small",
    ),
  ]);
}

export function separateSupply(pins: Pins): string {
  return sheet("A separate 5 V supply for the LEDs", 860, 275, [
    ...ringCircuit(80, 330),
    wire(INK, [270, 135], [270, 170]),
    joint([270, 170]),
    box([210, 55], 120, 80, "#eef1f6"),
    label([322, 86], "+", "end bold"),
    label([270, 129], "−", "middle bold"),
    label([262, 86], "5 V", "middle bold"),
    label([270, 106], "supply, fused", "middle small"),
    arduino([20, 55], 180, [
      ["GND", 170],
      [pins.ring, 210],
    ]),
    label(
      [20, 260],
      "Join the grounds. Leave the Arduino's 5V pin unconnected: USB still powers the Arduino.",
      "small",
    ),
  ]);
}

export function longCable(pins: Pins): string {
  return sheet("A button on a long cable", 860, 295, [
    box([660, 120], 180, 125, "#fdf6e7"),
    label([675, 143], "Podium", "bold"),
    wire(POWER, [PIN_X, 80], [340, 80], [340, 100]),
    resistor([340, 100], "down"),
    label([358, 136], "2.2 kΩ pull-up"),
    wire(SIGNAL, [340, 160], [340, 180]),
    joint([340, 180], SIGNAL),
    wire(SIGNAL, [PIN_X, 180], [220, 180]),
    resistor([220, 180]),
    label([250, 163], "330 Ω", "middle"),
    wire(SIGNAL, [280, 180], [720, 180]),
    button([720, 180]),
    wire(INK, [780, 180], [810, 180], [810, 225], [PIN_X, 225]),
    label([510, 208], "one twisted pair", "middle small"),
    arduino([20, 55], 195, [
      ["5V", 80],
      [at(pins.buzzers, 0), 180],
      ["GND", 225],
    ]),
    label(
      [20, 278],
      "Both resistors go at the Arduino's end. Treat all the buttons alike, and add no capacitor.",
      "small",
    ),
  ]);
}

export function lampDriver(pins: Pins): string {
  return sheet("A lamp that needs a transistor", 860, 325, [
    wire(LAMP, [PIN_X, 195], [260, 195]),
    resistor([260, 195]),
    label([290, 178], "1 kΩ", "middle"),
    wire(LAMP, [320, 195], [400, 195]),
    npn([400, 195]),
    label([392, 187], "B", "end small"),
    label([450, 168], "C", "small"),
    label([450, 233], "E", "small"),
    label([465, 201], "BC337"),
    bulb([440, 95], "down"),
    label([465, 131], "lamp, up to 200 mA"),
    wire(INK, [440, 155], [440, 165]),
    wire(POWER, [440, 95], [440, 80], [690, 80]),
    wire(INK, [440, 225], [440, 255]),
    joint([440, 255]),
    wire(INK, [PIN_X, 255], [690, 255]),
    box([690, 55], 150, 225, "#eef1f6"),
    label([702, 86], "+", "bold"),
    label([702, 261], "−", "bold"),
    label([765, 162], "The lamp's supply", "middle small"),
    label([765, 184], "5 V or 12 V", "middle bold"),
    arduino([20, 55], 225, [
      [at(pins.lamps, 0), 195],
      ["GND", 255],
    ]),
    label(
      [20, 308],
      "One transistor for each lamp. Join the grounds, and never let 12 V reach an Arduino pin.",
      "small",
    ),
  ]);
}
