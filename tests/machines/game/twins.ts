// The leak test. Two shows are put in the same position with different secrets. If the room, the ring and the
// phones are given the same by both, then no field, however it is named or coded, can carry a secret.

import { toPosition } from "../../../machines/game/advance.ts";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { QUESTIONS } from "./examples.ts";
import { production, seatPhones } from "./production.ts";

const OTHER_QUESTION = {
  question: "Another?",
  answer: "Another answer",
  wrong: ["Not this"],
  category: "Other",
};

const filesOf = (digit) => ({ picture: `${digit.repeat(32)}.png`, audio: `${digit.repeat(32)}.mp3` });
const [FILES, OTHER_FILES] = [filesOf("1"), filesOf("2")];
const IDS = [FILES, OTHER_FILES].flatMap(Object.values);

/** The real show's questions all have media. In the twin only the one on show has any, and that is other files. */
const WITH_MEDIA = QUESTIONS.map((question) => ({ ...question, ...FILES, accepted: ["This too"] }));

/** Each gives a phone other prompts. */
const SETTINGS = [
  { multipleChoice: false, autoHost: false },
  { multipleChoice: true, autoHost: false },
  { multipleChoice: false, autoHost: true },
];

/** Changes every question to come, the answer, the verdict, and every pick but that of `seat`. */
function withOtherSecrets(position, seat, multipleChoice) {
  const { step, question: play, questionIndex } = position;
  const questions = QUESTIONS.map(() => OTHER_QUESTION);
  if (!play) return { position, questions };
  const asked = { ...QUESTIONS[questionIndex], ...OTHER_FILES };
  if (step === "revealed") return { position, questions: questions.with(questionIndex, asked) };
  const listed = step === "picking" || step === "picked" || (multipleChoice && play.buzzer !== null);
  const wasRight = play.choices.findIndex((choice) => choice.right);
  const choices = play.choices.map(({ text }, index) => ({
    text: listed ? text : `choice ${index}`,
    right: index === (wasRight === 0 ? 1 : 0),
  }));
  const picks = play.picks.map((pick) =>
    pick.seat === seat ? pick : { ...pick, choice: (pick.choice % 3) + 1 },
  );
  const verdict = play.verdict && (play.verdict === "right" ? "wrong" : "right");
  const answer = choices.find((choice) => choice.right).text;
  return {
    position: { ...position, question: { ...play, dealt: choices.toReversed(), choices, picks, verdict } },
    questions: questions.with(questionIndex, {
      question: asked.question,
      answer,
      wrong: ["Not this"],
      ...OTHER_FILES,
    }),
  };
}

async function watchedShow(key, extra) {
  const clock = fakeClock();
  let scene = null;
  const show = (shown) => {
    scene = shown;
  };
  const on = await production({
    clock,
    rig: { ...screenRig({ words, clock, random: seededRandom(1) }), show },
  });
  const phones = await seatPhones(on, key);
  let cues = [];
  on.show.port.onCues((made) => {
    cues = made[0].name === "game" ? made : [...cues, ...made];
  });
  await on.library.media.put(IDS.map((id) => [id, Buffer.from(id)]));
  /** Which of the addresses that a player could guess give a file. */
  function fetchable() {
    const { questionIndex: index } = on.position();
    const places = [index, index + 1, index + 2].flatMap((number) => [
      `model/${number}/picture`,
      `model/${number}/audio`,
    ]);
    return Promise.all(
      [...places, ...IDS].map(async (name) => Boolean(await on.show.media.shown(`/media/${name}`))),
    );
  }
  /** A seat of 4 is the phone that has none. */
  const givenTo = (seat) =>
    JSON.stringify([on.show.publicView(), on.show.phoneView(phones[seat - 1]), scene, cues, extra(on.show)]);
  return { ...on, givenTo, fetchable, cues: () => JSON.stringify([cues, extra(on.show)]) };
}

/** Gives a line for each position in which the two shows can be told apart. `extra` plants a leak. */
export async function checkTwins(states, extra = (_show) => null) {
  const [real, twin] = [await watchedShow("one-key", extra), await watchedShow("another-key", extra)];
  const leaks = [];
  for (const settings of SETTINGS) {
    const { multipleChoice, autoHost } = settings;
    for (const on of [real, twin]) on.must({ type: "settings", ...settings });
    for (const state of states) {
      const position = toPosition(state);
      if ((multipleChoice || autoHost) && !position.question) continue;
      const owners = (position.question?.picks ?? []).map(({ seat }) => seat).filter((seat) => seat <= 3);
      // With no host, the waiting phone is given a seat.
      const others = (autoHost ? [1, 2, 3] : [1, 2, 3, 4]).filter((seat) => !owners.includes(seat));
      for (const seats of [others, ...owners.map((seat) => [seat])]) {
        // A spin is dealt as the show starts, so the other seed gives the twin other hops to come.
        real.startAt(state, { questions: WITH_MEDIA, random: seededRandom(1) });
        twin.startAt(state, {
          ...withOtherSecrets(position, seats[0], multipleChoice),
          random: seededRandom(2),
        });
        const files = [await real.fetchable(), await twin.fetchable()].map(String);
        if (files[0] !== files[1]) leaks.push(`${position.step}, files: ${files[0]}`);
        for (const seat of seats) {
          const [a, b] = [real.givenTo(seat), twin.givenTo(seat)];
          if (a === b) continue;
          const at = [...a].findIndex((letter, index) => letter !== b[index]);
          leaks.push(`${position.step}, phone ${seat}: …${a.slice(at - 40, at + 40)}…`);
        }
      }
    }
  }
  return leaks;
}

/** The same move with the other verdict, or another pick. */
function withOtherOutcome(event) {
  if (event.type === "JUDGE") return { ...event, text: "another guess", right: !event.right };
  return event.type === "PICK" ? { ...event, choice: event.choice === 1 ? 2 : 1 } : event;
}

/** As `checkTwins`, for the cues of each move that is made while an answer is secret. */
export async function checkTwinCues(edgePaths, extra = (_show) => null) {
  const [real, twin] = [await watchedShow("one-key", extra), await watchedShow("another-key", extra)];
  const leaks = [];
  for (const [{ state }, move] of edgePaths.map(({ steps }) => steps)) {
    const position = toPosition(state);
    if (!move || move.state === state || !position.question || move.event.type === "REVEAL") continue;
    real.startAt(state, { questions: WITH_MEDIA });
    twin.startAt(state, withOtherSecrets(position, null, false));
    const window = move.event.type === "TIME_UP" ? { window: real.position().window } : {};
    real.runner.step({}, [{ ...move.event, ...window }]);
    twin.runner.step({}, [{ ...withOtherOutcome(move.event), ...window }]);
    if (real.cues() !== twin.cues()) leaks.push(`${move.event.type} at ${position.step}: ${real.cues()}`);
  }
  return leaks;
}
