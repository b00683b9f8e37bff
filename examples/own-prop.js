// A prop of your own, with no host and no screen: the chart keeps the rules, and the rig the buttons and the ring.
// It plays one short round. To choose, a player steps through the options with the buzzer and takes one with stop.
//
//   node own-prop.js            finds the Arduino
//   node own-prop.js emulated   needs none, and presses its own buttons

import {
  systemClock as clock,
  createActor,
  DEFAULT_RIG_FILE,
  deadlineOf,
  dealSpin,
  eventFor,
  gameChart,
  loadRuleset,
  openRig,
  promptOf,
  secureRandom as random,
  toPosition,
  winnersOf,
} from "bigboard";

const QUESTIONS = [
  { question: "How many legs has a spider?", answer: "Eight", wrong: ["Six", "Ten"] },
  { question: "Which planet is the largest?", answer: "Jupiter", wrong: ["Saturn", "Neptune"] },
];
const players = ["Ann", "Bo", "Cy"];
const tv = loadRuleset("tv");
const rules = { ...tv, rounds: [{ ...tv.rounds[0], questions: QUESTIONS.length }] };

const rig = await openRig({ choice: process.argv[2] ?? "auto", rigFile: DEFAULT_RIG_FILE, clock, random });
const game = createActor(gameChart, { input: { rules, players } }).start();
for (const seat of [1, 2, 3]) game.send({ type: "CORRECT", seat, earned: 1 }); // A spin on the house.
console.log(rig.status().message);

const now = () => toPosition(game.getSnapshot());
const say = (seat, text) => console.log(`${players[seat - 1]}: ${text}`);

function buzz({ awaited, next }, ms, done) {
  return rig.openBuzzers({ seats: awaited, ms, lockoutMs: 250, graceMs: 0 }, ({ seat }) => {
    if (seat) say(seat, "buzzes");
    done(seat ? { type: "BUZZ", seat } : next);
  });
}

function spin({ awaited: [seat] }, ms, done) {
  const hops = dealSpin(rules, now().round, random);
  const window = { seat, schedule: hops.map((hop) => hop.square), hopMs: rules.hopMs, ms };
  return rig.spin(
    window,
    () => {},
    ({ hop, by }) => {
      const { square, faces } = hops[hop % hops.length];
      say(seat, `stopped by ${by} on square ${square}`);
      rig.show({ kind: "square", seat, square }, false);
      done({ type: "STOP", square, faces });
    },
  );
}

let open = null;

function choose({ awaited, offers, next }, ms, done) {
  const { question, window } = now();
  const label = ({ type, said, choice, square, reward, to }) =>
    said ??
    question?.choices[choice - 1].text ??
    square ??
    reward ??
    (to ? `PASS to ${players[to - 1]}` : type);
  const list = (seat) => say(seat, `> ${open.menus[seat].map(label).join(" | ")}`);
  // One player's pick leaves the step open, and the others keep their menus and their time.
  if (open?.window !== window) {
    open = { window, since: clock.now(), menus: {} };
    for (const seat of awaited) {
      open.menus[seat] = offers.filter((offer) => offer.seat === seat && offer.said !== null);
      list(seat);
    }
  }
  const stopListening = rig.onPress(({ seat, button, at }) => {
    if (!awaited.includes(seat) || at < open.since) return;
    const menu = open.menus[seat];
    if (button === "stop") return done(menu[0]);
    menu.push(menu.shift());
    list(seat);
  });
  const stopWaiting = clock.after(open.since + ms - clock.now(), () =>
    done(offers.find(({ type }) => type === "TIME_UP") ?? next),
  );
  return () => {
    stopListening();
    stopWaiting();
  };
}

/** The steps that a host would take. An answer that was chosen from a list judges itself. */
function host({ offers, next }, ms, done) {
  const { step, question, questionIndex, players: podiums } = now();
  if (step === "reading") console.log(QUESTIONS[questionIndex].question);
  if (step === "revealed") console.log(`It is ${QUESTIONS[questionIndex].answer}.`);
  if (step === "landed") console.log(podiums.map(({ name, score }) => `${name} ${score}`).join(", "));
  return clock.after(ms, () => done(next ?? offers.find(({ text }) => text === question.said)));
}

const standIn =
  rig.emulated &&
  setInterval(() => {
    const { awaited } = promptOf(rules, now());
    if (awaited.length > 0) rig.emulated.tap(awaited[0], now().step === "buzzing" ? "buzzer" : "stop");
  }, 300);

while (now().step !== "over") {
  const position = now();
  const prompt = promptOf(rules, position);
  const deadline = deadlineOf(position.step);
  const ms = deadline ? rules.seconds[deadline] * 1000 : standIn ? 50 : 2000;
  const wait = { buzzing: buzz, spinning: spin }[position.step] ?? (deadline ? choose : host);
  let cancel;
  const chosen = await new Promise((done) => {
    cancel = wait(prompt, ms, done);
  });
  cancel();
  // The light has fixed a stop. Whatever else is left to chance, `eventFor` draws.
  game.send(
    wait === spin
      ? chosen
      : eventFor(chosen, { rules, position, random, question: (index) => QUESTIONS[index] }),
  );
}

clearInterval(standIn);
console.log(
  `Won by ${
    winnersOf(now())
      .map(({ name }) => name)
      .join(" and ") || "nobody"
  }.`,
);
await rig.close();
