// A program as the first release allowed it. `tsc` checks this file, so a type that asks for more fails the lint.
import {
  advance,
  dealChoices,
  type Face,
  type GameEvent,
  openingPosition,
  type Position,
  type Rig,
  type Ruleset,
} from "../../src/exports/index.ts";

const cash: Face = { kind: "cash", amount: 500, spin: false };
const round = { questions: 1, squares: Array.from({ length: 18 }, () => [cash, cash, cash]), prizes: [] };

export const ownRules: Ruleset = {
  name: "own",
  title: "Our own",
  unit: "$",
  rounds: [round, round],
  seconds: { buzz: 5, answer: 5, pick: 10, spin: 30, decide: 20 },
  hopMs: 150,
  light: "random",
  ties: "seat",
  elimination: true,
  champions: null,
  payout: null,
};

const never = () => () => {};

export const ownRig: Rig = {
  status: () => ({
    link: "none",
    firmware: null,
    port: null,
    emulated: false,
    message: "",
    stuck: [],
    roundTripMs: null,
  }),
  onStatus: never,
  onPress: never,
  press() {},
  openBuzzers: never,
  spin: never,
  show() {},
  async close() {},
};

/** Bo buzzes and is right, the others run out of time, and Bo spins once. */
export function playToFirstStop(): Position {
  const question = { question: "Two and two?", answer: "Four", wrong: ["Three", "Five"] };
  let position = openingPosition(ownRules, [{ name: "Ann" }, { name: "Bo" }, { name: "Cy" }]);
  function send(event: GameEvent): void {
    const after = advance(ownRules, position, event);
    if (!after) throw new Error(`${event.type} is refused at "${position.step}".`);
    position = after;
  }
  send({ type: "NEXT", draw: 0 });
  send({ type: "SHOW_QUESTION", choices: dealChoices(question, () => 0) });
  send({ type: "OPEN_BUZZERS" });
  send({ type: "BUZZ", seat: 2 });
  send({ type: "ANSWER", seat: 2, said: null });
  send({ type: "JUDGE", text: "Four", right: true });
  send({ type: "TIME_UP", window: position.window });
  send({ type: "REVEAL" });
  send({ type: "NEXT", draw: 0 });
  send({ type: "OPEN_BOARD", lot: [1, 2, 3], draw: 0 });
  send({ type: "PRESS", seat: 2 });
  send({ type: "STOP", square: 1, faces: Array(18).fill(1) });
  return position;
}
