import { expect } from "vitest";
import { oneOf, seatsUpTo } from "../../machines/rules/basics.ts";
import { seededRandom } from "../../src/system/random.ts";
import { nextTurn } from "../features/stage/wired.ts";
import { OUTPUTS } from "./hall.ts";
import { byHost, byKeys, byOsc, byPhone, byPins, SPACE, UNDO } from "./people.ts";
import { handOf } from "./table.ts";

const NAMES = [
  ["Ann", "Bo", "Cy", "Dev", "Eli", "Flo"],
  ["Gus", "Hal", "Ida", "Jo", "Kit", "Lou"],
];
const LATECOMER = "Latecomer";
/** Longer than a booth takes two presses for one. */
const GLANCE_MS = 1100;
const MOST_GLANCES = 1500;
/** A short game has more steps than this, so each mishap comes. */
const EARLY_STEPS = 6;

/** A lone player with no questions may walk away at once. */
const earlySteps = ({ seats, game }) =>
  seats === 1 && game === "prop" ? 1 : EARLY_STEPS * (seats > 2 ? 3 : seats / 2);

async function setUp({ on, mix }) {
  await on.show.send({ role: "host" }, { type: "settings", language: mix.language });
  const usual = on.must({ type: "open-ruleset", name: mix.game });
  const round = mix.game === "prop" ? { questions: 0, spins: 2 } : { questions: 1, spins: 1 };
  const ruleset = {
    ...usual,
    title: "Ours",
    champions: mix.champions === "on" && on.must({ type: "open-ruleset", name: "tv" }).champions,
    round1: { ...usual.round1, ...round },
    round2: { ...usual.round2, ...round, spins: round.spins - 1 },
  };
  const rules = on.must({ type: "save-ruleset", ruleset });
  on.must({ type: "settings", autoHost: mix.host === "auto-host", multipleChoice: mix.answers !== "spoken" });
  on.must({ type: "set-up", rules: rules.name ?? rules, seats: mix.seats });
  for (const seat of seatsUpTo(mix.seats))
    if (handOf(mix, seat) === "computer")
      on.must({ type: "set-up-seat", seat, computer: { level: "casual" } });
  if (mix.stage === "on") await on.must({ type: "stage", ...OUTPUTS }).then(nextTurn);
  const list = NAMES.flatMap((names) => names.slice(0, mix.seats)).join("\n");
  if (mix.heats === "drawn") {
    on.must({ type: "set-roster", list });
    on.must({ type: "plan-heats", seats: mix.seats, finalSeats: 2 });
    on.must({ type: "draw-heats", inOrder: true });
  }
  if (mix.class === "none") return;
  on.must({ type: "deal-class", className: mix.class, list, teams: mix.seats });
  on.must({ type: "set-up", className: mix.class });
}

/** For each seat: how it is played, the name that its records must bear, and its phones. */
function castOf({ on, mix }, names) {
  const teams = mix.class === "none" ? [] : on.must({ type: "show-class", className: mix.class }).teams;
  const drawn = mix.heats === "drawn" ? on.show.hostView().setUp.players : [];
  return seatsUpTo(mix.seats).map((seat) => {
    const [hand, team] = [handOf(mix, seat), teams[seat - 1]];
    const own = drawn[seat - 1]?.name ?? names[seat - 1];
    const phones = (team?.members ?? [own, `${own}'s friend`]).slice(0, { phone: 1, team: 2 }[hand] ?? 0);
    const typed =
      team || drawn.length > 0 || hand === "phone" || hand === "computer"
        ? null
        : hand === "team"
          ? `Team ${own}`
          : own;
    const name =
      hand === "computer" ? on.show.hostView().setUp.players[seat - 1].name : (team?.name ?? typed ?? own);
    return { seat, hand, phones, typed, name };
  });
}

async function takeSeats(hall, cast) {
  for (const { seat, typed, phones } of cast) {
    if (typed) hall.on.must({ type: "set-up-seat", seat, name: typed });
    for (const name of phones) {
      if (hall.phoneView(name).own.seat !== seat) await hall.join(name, seat);
      if (hall.phoneView(name).own.status === "waiting" && hall.mix.host === "hosted")
        hall.on.must({ type: "seat-phone", phone: hall.idOf(name), seat });
    }
  }
}

/** A marked answer may be read only once its question's choices are. */
async function leaks(hall, cast) {
  const shown = await hall.onShow(cast.flatMap(({ phones }) => phones));
  const question = hall.on.game()?.question;
  const open = JSON.stringify([question?.choices, question?.reveal?.answer]);
  const answers = (shown.match(/\b([rxyz])\d+\1\b/g) ?? []).filter((mark) => !open.includes(mark));
  return [...answers, ...(hall.mix.host === "hosted" && shown.includes(LATECOMER) ? [LATECOMER] : [])];
}

function nextGesture(hall, cast, random) {
  const { port } = hall.on.show;
  if (hall.mix.host === "auto-host" && !port.game().paused && port.prompt().awaited.length === 0) return null;
  const screen = hall.consoleScreen();
  const { game, prompt } = screen.view;
  if (game.paused) return SPACE;
  const hosts = hall.mix.host === "hosted" && byHost(screen, random);
  const people = cast.filter(({ seat, hand }) => hand !== "computer" && prompt.awaited.includes(seat));
  if (hosts || people.length === 0) return hosts;
  const { seat, hand, phones } = oneOf(people, random);
  const gestures =
    phones.length > 0
      ? phones.map((name) => byPhone(name, hall.phoneScreen(name), game, random))
      : [({ pins: byPins, OSC: byOsc }[hand] ?? byKeys)(seat, screen, random)];
  expect(gestures.filter(Boolean), `a control for seat ${seat} while ${game.step}`).not.toEqual([]);
  return oneOf(gestures.filter(Boolean), random);
}

async function playGame(hall, cast, mishaps, random) {
  let [steps, window] = [0, null];
  const now = () => hall.on.position();
  for (let glances = 0; now().step !== "over"; glances++) {
    expect(glances, `the game is stuck while ${now().step}`).toBeLessThan(MOST_GLANCES);
    if (hall.hasNews()) expect(await leaks(hall, cast)).toEqual([]);
    if (now().window !== window) steps++;
    window = now().window;
    const due = mishaps.findIndex(({ step, may }) => step <= steps && (may?.() ?? true));
    if (due >= 0) await mishaps.splice(due, 1)[0].happen();
    else {
      const gesture = nextGesture(hall, cast, random);
      if (gesture) await hall.make(gesture);
    }
    if (now().step !== "over") await hall.wait(GLANCE_MS);
  }
  expect(mishaps, "every mishap came").toEqual([]);
}

function checkRecords({ on, mix }, cast, earlier) {
  const [record] = on.must({ type: "list-games" }).games;
  expect(record.players.map(({ name, computer }) => [name, computer])).toEqual(
    cast.map(({ name, hand }) => [name, hand === "computer"]),
  );
  expect([record.rules, record.className]).toEqual(["ours", mix.class === "none" ? null : mix.class]);
  const winners = record.players.filter(({ winner }) => winner).map(({ name }) => name);
  const titled = mix.champions === "on" && mix.class === "none" && mix.heats !== "drawn" && mix.seats > 1;
  const { champions, room } = on.show.publicView();
  expect(champions.map(({ name, wins }) => [name, wins])).toEqual(
    titled ? winners.map((name) => [name, earlier.includes(name) ? 2 : 1]) : [],
  );
  const owed = on.must({ type: "list-prizes" }).won.map(({ winner }) => winner);
  for (const name of [...room.leaderboard.map((row) => row.name), ...owed])
    expect([...earlier, ...winners]).toContain(name);
  if (mix.heats === "drawn") {
    const { places } = on.show.hostView().heats.bracket.heats.findLast(({ played }) => played);
    expect(places.map(({ name, score }) => [name, score])).toEqual(
      record.players.map(({ name, score }) => [name, score]),
    );
  }
  return winners;
}

/** The host gives seat 1 the game, and takes every spin away. */
function hurryToTheEnd(on) {
  on.must({ type: "correct", seat: 1, score: 900 });
  while (on.game().step !== "over") {
    const { step, turn } = on.game();
    if (step === "deciding") on.must({ type: "correct", seat: turn, earned: 0, passed: 0 });
    else if (!on.send({ type: "next" }).ok || step === "spinning") on.clock.advance(GLANCE_MS / on.speed);
  }
}

/** The first game's cast begins a game that leaves nothing behind. */
async function rehearse(hall, cast, random) {
  const { on, mix } = hall;
  const left = () => {
    const { champions, room, heats, setUp: next } = on.show.hostView();
    const lists = ["list-games", "list-prizes"].map(on.must);
    const sheet = mix.class === "none" ? null : on.must({ type: "show-class", className: mix.class });
    return [champions, room.leaderboard, heats, next.seats, lists, sheet];
  };
  const before = left();
  on.must({ type: "set-up", rehearsal: true });
  await hall.start();
  expect(on.game().rehearsal).toBe(true);
  await playGame(hall, cast, [{ step: 2, happen: () => hurryToTheEnd(on) }], random);
  on.must("close-game");
  on.must({ type: "set-up", rehearsal: false });
  expect(left()).toEqual(before);
}

/** Two games running, with an undo, a late phone and a restart at seeded moments. */
export async function playEvening(hall) {
  const { mix } = hall;
  const random = seededRandom(hall.seed);
  await hall.switchOn();
  await setUp(hall);
  const kept = () => {
    const { setUp: next, settings } = hall.on.show.hostView();
    return [next.rules, next.className, next.seats.map(({ computer }) => computer), settings];
  };
  const asSetUp = kept();
  const mishaps = [
    { happen: () => hall.make(UNDO), may: () => hall.on.show.hostView().canUndo },
    { happen: () => hall.join(LATECOMER), isLate: true },
    { happen: () => hall.switchOn() },
  ].map((mishap) => ({
    ...mishap,
    game: random(2),
    step: 2 + random(earlySteps(mix)),
  }));

  let [cast, winners] = [[], []];
  for (const game of [0, 1]) {
    const before = cast.flatMap(({ phones }) => phones);
    // After a tie the same heat would be next.
    if (mix.heats === "drawn") hall.on.must({ type: "choose-heat", heat: game + 1 });
    cast = castOf(hall, NAMES[mix.second === "new people" ? game : 0]);
    for (const name of before) if (!cast.some(({ phones }) => phones.includes(name))) await hall.leave(name);
    await takeSeats(hall, cast);
    if (game === 0 && mix.rehearsal === "first") {
      await rehearse(hall, cast, random);
      await takeSeats(hall, cast);
    }
    expect(await leaks(hall, cast)).toEqual([]);
    await hall.start();
    const own = mishaps.filter((mishap) => mishap.game === game);
    await playGame(hall, cast, [...own], random);
    winners = checkRecords(hall, cast, winners);
    // With no host they would be seated in the next game, rightly, and its cast would not be the mix's.
    if (mix.host === "auto-host" && own.some(({ isLate }) => isLate)) await hall.leave(LATECOMER);
    hall.on.must("close-game");
    expect(kept()).toEqual(asSetUp);
  }
  expect(hall.refusals).toEqual([]);
}
