import {
  arduino,
  box,
  INK,
  joint,
  LAMP,
  label,
  PIN_X,
  POWER,
  resistor,
  SIGNAL,
  sheet,
  wire,
} from "./wiring-symbols.ts";

/** hardware/more-pins.json */
export interface MorePins {
  readonly sixButtons: readonly string[];
  readonly sixLampsOrStops: readonly string[];
  readonly piezo: string;
  readonly scores: { readonly data: string; readonly load: string; readonly clock: string };
  readonly effect: string;
}

const MODULE = "#eef1f6";
const DISPLAY_ROWS = [
  { name: "VCC", y: 95, colour: POWER },
  { name: "GND", y: 125, colour: INK },
  { name: "DIN", y: 155, colour: SIGNAL },
  { name: "CS", y: 185, colour: SIGNAL },
  { name: "CLK", y: 215, colour: SIGNAL },
];

function display(seat: number, fromX: number, x: number): string[] {
  return [
    box([x, 55], 240, 180, MODULE),
    label([x + 120, 78], `Seat ${seat}: MAX7219`, "middle bold"),
    box([x + 62, 135], 110, 32, INK),
    label([x + 117, 157], "2500. 3.1", "middle bold white"),
    ...DISPLAY_ROWS.flatMap(({ name, y, colour }) => [
      wire(colour, [fromX, y], [x, y]),
      label([x + 8, y + 5], name, "small"),
      label([x + 232, y + 5], name === "DIN" ? "DOUT" : name, "end small"),
    ]),
  ];
}

function piezo(y: number): string[] {
  return [
    wire(SIGNAL, [PIN_X, y], [220, y]),
    resistor([220, y]),
    label([250, y - 17], "220 Ω", "middle"),
    wire(SIGNAL, [280, y], [340, y]),
    wire(INK, [PIN_X, y + 40], [340, y + 40]),
    box([340, y - 20], 160, 80, MODULE),
    label([352, y + 6], "+", "bold"),
    label([352, y + 46], "−", "bold"),
    label([428, y + 26], "Passive piezo", "middle"),
  ];
}

function relay(y: number): string[] {
  const rows = [
    ["VCC", POWER],
    ["IN", LAMP],
    ["GND", INK],
  ] as const;
  return [
    box([340, y - 20], 200, 100, MODULE),
    label([448, y + 26], "Relay", "middle"),
    label([448, y + 46], "module", "middle"),
    ...rows.flatMap(([name, colour], row) => [
      wire(colour, [PIN_X, y + 30 * row], [340, y + 30 * row]),
      label([348, y + 30 * row + 5], name, "small"),
    ]),
    ...["COM", "NO"].flatMap((name, row) => [
      label([532, y + 60 * row + 5], name, "end small"),
      wire(POWER, [540, y + 60 * row], [640, y + 60 * row]),
      joint([540, y + 60 * row], POWER),
    ]),
    box([640, y - 20], 200, 100, "#fdf6e7"),
    label([740, y + 15], "A beacon, in series", "middle small"),
    label([740, y + 35], "with its own", "middle small"),
    label([740, y + 55], "low-voltage supply", "middle small"),
  ];
}

export function extras({ piezo: piezoPin, scores, effect }: MorePins): string {
  const chain = ["5V", "GND", scores.data, scores.load, scores.clock];
  return sheet("Scores, sound and an effect: each is optional", 860, 535, [
    ...display(1, PIN_X, 240),
    ...display(2, 480, 530),
    label([780, 160], "and so on", "small"),
    ...piezo(295),
    ...relay(410),
    arduino([20, 55], 435, [
      ...DISPLAY_ROWS.map(({ y }, row): [string, number] => [chain[row] ?? "", y]),
      [piezoPin, 295],
      ["GND", 335],
      ["5V", 410],
      [effect, 440],
      ["GND", 470],
    ]),
    label(
      [20, 518],
      "With more than three displays, feed them and the ring from a separate 5 V supply. Never switch mains.",
      "small",
    ),
  ]);
}
