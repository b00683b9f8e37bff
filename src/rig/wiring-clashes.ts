import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { Words } from "../words/catalogues.ts";
import { type RigFile, type RingLayout, runStarts } from "./wiring.ts";

type Says = Words["rigFile"];

/** A setting that cannot work, by its path in the file. */
type Clash = readonly [path: (string | number)[], message: string];

function ringClashes(says: Says, { leds, firstLed, ledsPerSquare, squares }: RingLayout): Clash[] {
  const clashes: Clash[] = [];
  const clash = (key: string, message: string) => clashes.push([["ring", key], message]);
  if (firstLed > leds) clash("first_led", says.firstBeyond(firstLed, leds));
  if (ledsPerSquare && ledsPerSquare * SQUARE_COUNT > leds) {
    clash("leds_per_square", says.tooFewLeds(ledsPerSquare * SQUARE_COUNT, leds));
  }
  const listed = squares?.flat() ?? [];
  const beyond = listed.find((led) => led > leds);
  if (beyond) clash("squares", says.ledBeyond(beyond, leds));
  const twice = listed.find((led, index) => listed.indexOf(led) !== index);
  if (twice) clash("squares", says.ledTwice(twice));
  const split = squares?.findIndex((run) => runStarts(run, leds).length !== 1) ?? -1;
  if (split >= 0 && !twice) clash("squares", says.gap(split + 1));
  return clashes;
}

function countClashes(says: Says, { buzzers, stops, lamps }: RigFile): Clash[] {
  const seats = buzzers.length;
  if (stops.length !== seats) return [[["buttons", "stops"], says.stopsPerSeat(stops.length, seats)]];
  if (lamps.length === 0 || lamps.length === seats) return [];
  return [[["lamps", "pins"], says.lampsPerSeat(lamps.length, seats)]];
}

function levelClashes(says: Says, { effects = [] }: RigFile): Clash[] {
  return effects.flatMap(({ pin, activeLow }, index): Clash[] =>
    effects.find((first) => first.pin === pin)?.activeLow === activeLow
      ? []
      : [[["effects", index, "active_low"], says.mixedLevels(pin)]],
  );
}

function extrasUses({ uses }: Says, { piezo, scores, effects = [] }: RigFile) {
  const roles = ["data", "load", "clock"] as const;
  return [
    ...(piezo ? [{ pin: piezo, use: uses.piezo, path: ["sound", "pin"] }] : []),
    ...(scores ? roles.map((role) => ({ pin: scores[role], use: uses[role], path: ["scores", role] })) : []),
    ...effects
      .map(({ pin }, index) => ({ pin, use: uses.effect, path: ["effects", index, "pin"] }))
      .filter(({ pin }, index) => effects.findIndex((first) => first.pin === pin) === index),
  ];
}

function pinClashes(says: Says, rigFile: RigFile): Clash[] {
  const { ring, buzzers, stops, lamps, normallyClosed } = rigFile;
  const uses = [
    { pin: ring.pin, use: says.uses.ring, path: ["ring", "pin"] },
    ...buzzers.map((pin, index) => ({
      pin,
      use: says.uses.buzzer(index + 1),
      path: ["buttons", "buzzers"],
    })),
    ...stops
      .map((pin, index) => ({ pin, use: says.uses.stop(index + 1), path: ["buttons", "stops"] }))
      .filter(({ pin }, index) => pin !== buzzers[index]),
    ...lamps.map((pin, index) => ({ pin, use: says.uses.lamp(index + 1), path: ["lamps", "pins"] })),
    ...extrasUses(says, rigFile),
  ];
  const shared = uses.flatMap((later): Clash[] => {
    const first = uses.find(({ pin }) => pin === later.pin);
    if (!first || first === later) return [];
    return [[later.path, says.pinTaken(later.pin, later.use, first.use)]];
  });
  const stray = normallyClosed
    .filter((pin) => !buzzers.includes(pin) && !stops.includes(pin))
    .map((pin): Clash => [["buttons", "normally_closed"], says.noButton(pin)]);
  return [...shared, ...stray];
}

export function wiringClashes(says: Says, rigFile: RigFile): Clash[] {
  return [
    ...ringClashes(says, rigFile.ring),
    ...countClashes(says, rigFile),
    ...pinClashes(says, rigFile),
    ...levelClashes(says, rigFile),
  ];
}
