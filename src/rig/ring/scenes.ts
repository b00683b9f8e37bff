import {
  at,
  MAX_SEATS,
  type Seat,
  type Square,
  seatsUpTo,
  USUAL_SEATS,
} from "../../../machines/rules/basics.ts";
import { SQUARE_COUNT, SQUARES } from "../../../machines/rules/squares.ts";
import type { Countdown } from "../../protocol/booth.ts";
import type { Scene } from "../rig.ts";
import { BLACK, type Colour, dimmed } from "./colour.ts";
import type { Tint } from "./tint.ts";

type SceneOf<Kind extends Scene["kind"]> = Extract<Scene, { kind: Kind }>;

/** One moment of a scene. */
export interface Picture {
  /** From square 1 to square 18. */
  readonly squares: readonly Colour[];
  /** From seat 1 to seat 6. */
  readonly lamps: readonly boolean[];
}

/** The selector light: a warm white, like a filament. */
export const LIGHT: Colour = [255, 200, 90];
const GOLD: Colour = [255, 130, 0];
export const RED: Colour = [255, 0, 0];
const GREEN: Colour = [0, 255, 30];
const BLUE: Colour = [0, 40, 255];
const SEAT_COLOURS: readonly Colour[] = [
  [0, 170, 255],
  [255, 150, 0],
  [255, 20, 140],
  [0, 255, 50],
  [120, 30, 255],
  // A cool white, unlike the light.
  [190, 220, 255],
];
const CORNERS: readonly Square[] = [1, 6, 10, 15];

/** No square or lamp may flash more than three times a second, so nothing repeats faster than this. */
const PULSE_MS = 600;
const CALM_PULSE_MS = 3000;
export const CALM_SHARE = 0.75;
/** How long a scene's opening flourish lasts. */
const FLOURISH_MS = 3 * PULSE_MS;
const MARQUEE_STEP_MS = 250;
const MARQUEE_LAP_MS = 6000;
const WHAMMY_WAVE_STEP_MS = 70;
/** How long the square that the light stopped on is seen, before a move takes the light on. */
const MOVE_MS = 700;
const PASS_MS = 1200;

export function seatColour(seat: Seat): Colour {
  return at(SEAT_COLOURS, seat - 1);
}

export function picture(colourOf: (square: Square) => Colour, lit: readonly Seat[] = []): Picture {
  return {
    squares: SQUARES.map(colourOf),
    lamps: seatsUpTo(MAX_SEATS).map((seat) => lit.includes(seat)),
  };
}

/** Falls from 1 to `least` and back, once a period. */
function pulse(ageMs: number, periodMs: number, least: number): number {
  return least + ((1 - least) * (1 + Math.cos((2 * Math.PI * ageMs) / periodMs))) / 2;
}

/** Every third bulb is lit and the pattern steps clockwise, as on a theatre's sign. */
function marquee(square: Square, ageMs: number): boolean {
  return (square - Math.floor(ageMs / MARQUEE_STEP_MS)) % 3 === 0;
}

function attract(ageMs: number, calm: boolean, seats: number, tint: Tint | undefined): Picture {
  const colours = tint?.squares ?? seatsUpTo(seats).map(seatColour);
  if (calm)
    return picture((square) =>
      dimmed(at(colours, Math.ceil((square * colours.length) / SQUARE_COUNT) - 1), 0.6),
    );
  const lap = Math.floor(ageMs / MARQUEE_LAP_MS);
  return picture(
    (square) =>
      marquee(square, ageMs) ? (tint?.accent ?? LIGHT) : dimmed(at(colours, lap % colours.length), 0.4),
    [(lap % seats) + 1],
  );
}

function shareLeft({ endsAt, totalMs }: Countdown, now: number): number {
  return Math.min(1, Math.max(0, (endsAt - now) / Math.max(1, totalMs)));
}

/** How much of a square an arc covers, which runs clockwise from square 1 over this share of the ring. */
function underArc(square: Square, share: number): number {
  return Math.min(1, Math.max(0, share * SQUARE_COUNT - (square - 1)));
}

function blinksOn(ageMs: number): boolean {
  return ageMs % (2 * PULSE_MS) < PULSE_MS;
}

/** A lamp blinks until its podium has joined, and the players' colours drain away as the start comes nearer. */
function joining(
  scene: SceneOf<"joining">,
  calm: boolean,
  ageMs: number,
  now: number,
  wired: number,
): Picture {
  const { seats, time } = scene;
  const lit = !calm && blinksOn(ageMs) ? seatsUpTo(wired) : seats;
  if (!time)
    return { ...picture(() => BLACK, lit), squares: attract(ageMs, calm, wired, scene.tint).squares };
  const colourOf = (square: Square) => seatColour(at(seats, (square - 1) % seats.length));
  return picture((square) => dimmed(colourOf(square), underArc(square, shareLeft(time, now))), lit);
}

/** The ring turns from one seat's colour to another's, or to the light's. */
function wipe(from: Seat, to: Seat | null, share: number, lit: readonly Seat[]): Picture {
  const next = to === null ? LIGHT : seatColour(to);
  return picture((square) => (underArc(square, share) > 0.5 ? next : seatColour(from)), lit);
}

/** Half of the ring and a second lamp say where a pass would go. */
function turn({ seat, receiver }: SceneOf<"seat">): Picture {
  if (!receiver) return picture(() => seatColour(seat), [seat]);
  return wipe(seat, receiver, 1 / 2, [seat, receiver]);
}

function choice({ seat, from, squares, lit }: SceneOf<"choice">, calm: boolean, ageMs: number): Picture {
  const breath = pulse(ageMs, calm ? CALM_PULSE_MS : 2 * PULSE_MS, 0.6);
  const offered = dimmed(seatColour(seat), lit ? 0.5 : breath);
  return picture(
    (square) => (square === (lit ?? from) ? LIGHT : squares.includes(square) ? offered : BLACK),
    [seat],
  );
}

function landing(
  { kind, seat, square, from }: SceneOf<"square" | "whammy">,
  calm: boolean,
  ageMs: number,
): Picture {
  const alone = (lit: Square, share: number) =>
    picture((each) => (each === lit ? dimmed(LIGHT, share) : BLACK), [seat]);
  if (from && ageMs < MOVE_MS) return alone(from, 1);
  const sinceMs = from ? ageMs - MOVE_MS : ageMs;
  if (kind === "whammy") return whammy(seat, square, sinceMs, calm);
  return alone(square, calm || sinceMs > FLOURISH_MS ? 1 : pulse(sinceMs, PULSE_MS, 0.5));
}

/** An arc that drains back towards square 1. Its length gives the time, so colour is not the only signal. */
function countdown(scene: SceneOf<"countdown">, now: number): Picture {
  const left = shareLeft(scene, now);
  const urgency = left > 1 / 2 ? GREEN : left > 1 / 4 ? GOLD : RED;
  const colour = scene.seat === null ? urgency : seatColour(scene.seat);
  return picture((square) => dimmed(colour, underArc(square, left)), scene.seat === null ? [] : [scene.seat]);
}

/** A red wave runs both ways round from the square and leaves a glow. The square stays the brightest. */
function whammy(seat: Seat, hit: Square, ageMs: number, calm: boolean): Picture {
  return picture(
    (square) => {
      const apart = Math.min(Math.abs(square - hit), SQUARE_COUNT - Math.abs(square - hit));
      if (apart === 0) return RED;
      if (calm) return dimmed(RED, 0.25);
      const sinceWaveMs = ageMs - apart * WHAMMY_WAVE_STEP_MS;
      return sinceWaveMs < 0 ? BLACK : dimmed(RED, Math.max(0.25, 0.65 - sinceWaveMs / FLOURISH_MS));
    },
    [seat],
  );
}

function winner(seats: readonly Seat[], ageMs: number, calm: boolean): Picture {
  if (seats.length === 0) return picture(() => dimmed(RED, 0.25));
  const colourOf = (square: Square) =>
    seatColour(at(seats, Math.floor(((square - 1) * seats.length) / SQUARE_COUNT)));
  if (calm) return picture(colourOf, seats);
  const lampsOn = ageMs % (2 * PULSE_MS) < 1.5 * PULSE_MS;
  return picture(
    (square) => (marquee(square, ageMs) ? LIGHT : dimmed(colourOf(square), 0.7)),
    lampsOn ? seats : [],
  );
}

function draw(scene: Scene, calm: boolean, ageMs: number, now: number, seats: number): Picture {
  switch (scene.kind) {
    case "dark":
      return picture(() => BLACK);
    case "attract":
      return attract(ageMs, calm, seats, scene.tint);
    case "waiting":
      return picture((square) => dimmed(scene.tint?.accent ?? GOLD, CORNERS.includes(square) ? 0.6 : 0.25));
    case "paused":
      return picture((square) => (square % 2 === 1 ? dimmed(BLUE, 0.5) : BLACK));
    case "countdown":
      return countdown(scene, now);
    case "joining":
      return joining(scene, calm, ageMs, now, seats);
    case "seat":
      return turn(scene);
    case "hold":
      return wipe(scene.seat, scene.receiver, 1 - shareLeft(scene, now), [scene.seat]);
    case "pass": {
      const { seat, passer, receiver } = scene;
      if (ageMs >= PASS_MS) return turn({ kind: "seat", seat });
      return wipe(passer, receiver, calm ? 1 / 2 : ageMs / PASS_MS, [receiver]);
    }
    case "choice":
      return choice(scene, calm, ageMs);
    case "reward": {
      // Cash fills the ring and a Whammy dots it, so colour is not the only signal.
      const around = (square: Square) => (scene.reward === "cash" ? GREEN : square % 2 === 0 ? RED : BLACK);
      return picture(
        (square) => (square === scene.square ? LIGHT : dimmed(around(square), 0.5)),
        [scene.seat],
      );
    }
    case "square":
    case "whammy":
      return landing(scene, calm, ageMs);
    case "winner":
      return winner(scene.seats, ageMs, calm);
  }
}

/** What a scene shows at `now`, `ageMs` after it began. Calm mode is dimmer, and nothing in it runs or blinks. */
export function scenePicture(
  scene: Scene,
  calm: boolean,
  ageMs: number,
  now: number,
  seats = USUAL_SEATS,
): Picture {
  const { squares, lamps } = draw(scene, calm, ageMs, now, seats);
  return { squares: calm ? squares.map((colour) => dimmed(colour, CALM_SHARE)) : squares, lamps };
}
