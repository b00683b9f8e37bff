import { at, type Random, type Seat } from "../../../machines/rules/basics.ts";
import { dealSpin, type Hop, hopsPerFaceSet } from "../../../machines/rules/light.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { SQUARES } from "../../../machines/rules/squares.ts";
import type { Light } from "../../protocol/game-view.ts";
import type { Rig, SpinFaces, SpinRuling } from "../../rig/rig.ts";
import type { Cancel } from "../../system/clock.ts";

/** The ring takes about a millisecond to write, so `--speed` cannot shorten a hop without limit. */
const SHORTEST_HOP_MS = 7;

export interface SpinParts {
  readonly rig: Rig;
  readonly random: Random;
  /** Divides every wait. */
  readonly speed: number;
  /** Called as each hop is lit. The schedule itself goes to the rig alone. */
  readonly hopped: (light: Light) => void;
}

export interface SpinRequest {
  readonly rules: Ruleset;
  readonly round: number;
  readonly seat: Seat;
}

/** A game with no questions may have no screen either, so its ring shows the faces unless told not to. */
function facesOf({ rules, round }: SpinRequest, hops: readonly Hop[]): SpinFaces {
  const { squares } = at(rules.rounds, round - 1);
  const hopsPerSet = hopsPerFaceSet(rules);
  const whammies = hops
    .filter((_, hop) => hop % hopsPerSet === 0)
    .map(({ faces }) =>
      SQUARES.filter((square) => at(at(squares, square - 1), at(faces, square - 1) - 1).kind === "whammy"),
    );
  return { hopsPerSet, whammies, wanted: rules.rounds.every(({ questions }) => questions === 0) };
}

/** Deals a fresh spin and runs it on the rig. */
export function spinLight(
  { rig, random, speed, hopped }: SpinParts,
  { rules, round, seat }: SpinRequest,
  stopped: (light: Light, by: SpinRuling["by"]) => void,
): Cancel {
  const hops = dealSpin(rules, round, random);
  const lightAt = (hop: number): Light => at(hops, hop % hops.length);
  return rig.spin(
    {
      seat,
      schedule: hops.map((hop) => hop.square),
      hopMs: Math.max(SHORTEST_HOP_MS, rules.hopMs / speed),
      ms: (rules.seconds.spin * 1000) / speed,
      faces: facesOf({ rules, round, seat }, hops),
    },
    (hop) => hopped(lightAt(hop)),
    ({ hop, by }) => stopped(lightAt(hop), by),
  );
}
