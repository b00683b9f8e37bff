// What a host and three players might send next. `random(n)` draws a whole number below n.

const oneOf = (items, random) => items[random(items.length)];

/** The next step of an ordinary game. Every game ends when it is given only these. */
export function sensibleCommand({ game, paused }, random) {
  const seat = game.turn;
  const next = { type: "next" };
  const late = random(8) === 0 && { type: random(2) ? "time-up" : "run-out" };
  if (paused) {
    const seen = { type: "enter-stop", square: 1 + random(18), face: 1 + random(3) };
    return game.cutShort && random(2) ? seen : { type: "resume" };
  }
  switch (game.stage) {
    case "buzzing":
      return late || { type: "button", button: "buzzer", seat: oneOf(game.stillIn(), random).seat };
    case "answering":
      return (
        late || (random(4) ? verdict(random) : { type: "answer", seat: game.buzzer, text: "a wild guess" })
      );
    case "judging":
      return verdict(random);
    case "picking": {
      const waiting = game.pickers().filter((player) => !(player.seat in game.picks));
      return late || { type: "pick", seat: oneOf(waiting, random).seat, choice: 1 + random(3) };
    }
    case "deciding":
      if (random(6) === 0)
        return { type: "pass", seat, ...(random(2) ? { to: oneOf(game.players, random).seat } : {}) };
      if (game.stillIn().length === 1 && random(4) === 0) return { type: "walk-away", seat };
      return late || { type: "press", seat };
    case "spinning":
      return random(50) ? { type: "button", button: "stop", seat } : { type: "run-out" };
    case "moving":
      return late || { type: "move", seat, square: oneOf(game.offered, random) };
    case "choosing":
      return late || { type: "choose", seat, reward: oneOf(["cash", "lose-whammy"], random) };
    default:
      return next;
  }
}

function verdict(random) {
  const right = random(2) === 0;
  return { type: "judge", right, text: right ? "near enough" : "a wild guess" };
}

/** Now and then, one that the game may lack. */
const anySeat = (seats, random) => 1 + random(random(8) ? seats : 6);

/** Any command of play, from any seat, whatever the game is doing. */
export function wildCommand(seats, random) {
  const seat = anySeat(seats, random);
  const plain = ["next", "show-question", "open-buzzers", "time-up", "reveal", "resume"];
  return oneOf(
    [
      ...plain.map((type) => ({ type })),
      ...["answer", "press", "pass", "walk-away"].map((type) => ({ type, seat })),
      ...["buzzer", "buzzer", "stop"].map((button) => ({ type: "button", seat, button })),
      verdict(random),
      { type: "pick", seat, choice: 1 + random(3) },
      { type: "pass", seat, to: anySeat(seats, random) },
      { type: "move", seat, square: 1 + random(18) },
      { type: "choose", seat, reward: "lose-whammy" },
      { type: "enter-stop", square: 1 + random(18), face: 1 + random(3) },
    ],
    random,
  );
}

export function repairCommand(seats, random) {
  const seat = anySeat(seats, random);
  const values = {
    score: oneOf([0, 450, 1000, 9000], random),
    earned: random(4),
    passed: random(3),
    whammies: oneOf([0, 3, 3, 4], random),
  };
  const some = Object.fromEntries(Object.entries(values).filter(() => random(3) === 0));
  return oneOf(
    [
      { type: "correct", seat, ...some },
      { type: "correct", seat, whammies: values.whammies },
      { type: "trim", questions: [random(6), random(6)] },
      { type: "trim", spins: Array.from({ length: random(8) ? seats : 3 }, () => random(5)) },
      { type: "rename", seat, name: oneOf([`Di ${seat}`, `E "F", #${seat}`], random) },
      ...["replace-question", "pause", "undo", "undo", "redo"].map((type) => ({ type })),
    ],
    random,
  );
}
