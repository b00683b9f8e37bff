import { advance } from "../../machines/game/advance.ts";
import { oneOf, present, type Random } from "../../machines/rules/basics.ts";
import { dealFaces } from "../../machines/rules/light.ts";
import { openingPosition, type Position, roundOf } from "../../machines/rules/position.ts";
import { restock } from "../../machines/rules/prizes.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { SQUARES } from "../../machines/rules/squares.ts";
import { turnOf } from "../../machines/rules/turn.ts";
import { boardMoves } from "../../src/features/computers/board-moves.ts";
import { seededRandom } from "../../src/system/random.ts";

/** A close finish in the last round, with `spins` left among the players. One score in six has just met a Whammy. */
function closeFinish(rules: Ruleset, spins: number, random: Random): Position {
  const opening = openingPosition(rules, [{ name: "A" }, { name: "B" }, { name: "C" }]);
  const holders = Array.from({ length: spins }, () => 1 + random(3));
  const players = opening.players.map((player) => ({
    ...player,
    score: random(6) === 0 ? 0 : random(300) * 50,
    whammies: random(4),
    earned: holders.filter((seat) => seat === player.seat).length,
  }));
  const game = { ...opening, round: rules.rounds.length, order: [1, 2, 3], players };
  return { ...restock(rules, game, random(1000)), step: "deciding" };
}

/** The same game one spin on, where that spin stopped on a face that leaves the player a square or a reward to pick. */
function atAPick(rules: Ruleset, start: Position, random: Random): Position {
  const spinning = present(advance(rules, start, { type: "PRESS", seat: present(turnOf(start)) }));
  for (;;) {
    const faces = dealFaces(roundOf(rules, start).squares, random);
    const stopped = present(
      advance(rules, spinning, { type: "STOP", square: oneOf(SQUARES, random), faces }),
    );
    const isPick = stopped.step === "moving" || stopped.step === "choosing";
    if (isPick && boardMoves(rules, stopped).length > 1) return stopped;
  }
}

/** Three decisions in four are to press or pass, and the fourth is a pick. All have `spins` left to play. */
export function decisions(rules: Ruleset, spins: number, count: number): Position[] {
  const random = seededRandom(spins);
  return Array.from({ length: count }, (_, index) =>
    index % 4 === 3
      ? atAPick(rules, closeFinish(rules, spins + 1, random), random)
      : closeFinish(rules, spins, random),
  );
}
