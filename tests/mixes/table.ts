import { oneOf } from "../../machines/rules/basics.ts";
import { LANGUAGES } from "../../src/protocol/languages.ts";
import { seededRandom } from "../../src/system/random.ts";

const HANDS = ["keys", "phone", "team", "pins", "computer"];

/** The modes that can meet. A new mode is a row here, and a line in `evening.ts` that sets it up. */
export const MODES = {
  host: ["hosted", "auto-host"],
  screen: ["console", "one screen"],
  answers: ["spoken", "multiple choice"],
  seats: [1, 2, 3, 6],
  seat1: [...HANDS, "OSC"],
  seat2: HANDS,
  seat3: HANDS,
  champions: ["on", "off"],
  class: ["none", "7B"],
  heats: ["none", "drawn"],
  /** The shipped ruleset that is cut short for the evening. */
  game: ["quick", "whole-class", "prop"],
  voice: ["off", "on"],
  /** OSC in and out, and sACN, on a network in memory. */
  stage: ["off", "on"],
  rehearsal: ["none", "first"],
  language: LANGUAGES,
  /** Who plays the second game. */
  second: ["the same people", "new people"],
};

/** Seats 4 to 6 are played as seats 1 to 3 are. They have no pins and no Stream Deck, so those take keys. */
export function handOf(mix, seat) {
  const hand = mix[`seat${((seat - 1) % 3) + 1}`];
  return seat > 3 && ["pins", "OSC"].includes(hand) ? "keys" : hand;
}

/** A class or a heat has two seats or more and no computer, and a seat that is not there has no hand. */
function isPossible(values) {
  const hands = [1, 2, 3].filter((seat) => values[`seat${seat}`]);
  if (hands.some((seat) => seat > (values.seats ?? 3))) return false;
  // With no host and one seat, a second phone is the next in the queue.
  if (values.seats === 1 && values.seat1 === "team" && values.host === "auto-host") return false;
  if (values.seat1 === "OSC" && values.stage === "off") return false;
  if (values.heats === "drawn" && (values.class === "7B" || values.second === "the same people"))
    return false;
  if (values.class !== "7B" && values.heats !== "drawn") return true;
  return values.seats !== 1 && hands.every((seat) => values[`seat${seat}`] !== "computer");
}

export function pairsIn(mix) {
  const entries = Object.entries(mix);
  return entries.flatMap((one, index) => entries.slice(index + 1).map((other) => `${one} with ${other}`));
}

const names = Object.keys(MODES);
export const PAIRS = names
  .flatMap((name, index) => names.slice(index + 1).map((other) => [name, other]))
  .flatMap(([name, other]) =>
    MODES[name].flatMap((a) => MODES[other].map((b) => ({ [name]: a, [other]: b }))),
  )
  .filter(isPossible)
  .flatMap(pairsIn);

function anyMix(random) {
  const mix = Object.fromEntries(names.map((name) => [name, oneOf(MODES[name], random)]));
  for (const seat of [2, 3]) if (seat > mix.seats) delete mix[`seat${seat}`];
  return isPossible(mix) ? mix : anyMix(random);
}

/** Six seats and the emulator take the longest to play, so they are chosen only where they hold more pairs. */
const costOf = (mix) => (mix.seats === 6 ? 1.5 : 1) * (Object.values(mix).includes("pins") ? 1.2 : 1);

/** Few mixes that hold every pair: each is the best of some drawn at random. */
export function coveringMixes(seed = 1) {
  const [random, left, mixes] = [seededRandom(seed), new Set(PAIRS), []];
  const worth = (mix) => pairsIn(mix).filter((pair) => left.has(pair)).length;
  while (left.size > 0) {
    const drawn = Array.from({ length: 300 }, () => anyMix(random)).map((mix) => ({
      mix,
      worth: worth(mix) / costOf(mix),
    }));
    const best = drawn.reduce((a, b) => (b.worth > a.worth ? b : a));
    for (const pair of pairsIn(best.mix)) left.delete(pair);
    if (best.worth > 0) mixes.push(best.mix);
  }
  return mixes;
}

export const titleOf = (mix) =>
  Object.entries(mix)
    .map(([name, value]) => `${name} ${value}`)
    .join(", ");
