// People at a prop with no screen. They see its LEDs, lamps and digits, hear its piezo, and press its pins.
import { seededRandom } from "../../src/system/random.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const isRed = ([red, green]) => red > 2 * green;
/** On seven segments an S is a 5. */
const says = (line, word) => line.trim().toUpperCase() === word.toUpperCase().replaceAll("S", "5");

/** `prop` is an emulated rig whose podiums have one button each. */
export function passersBy({ leds, brightest, lamps, digits, tones, hold, letGo, tap, run, until }, seed) {
  const random = seededRandom(seed);
  const read = (podium, word) => says(digits()[podium - 1] ?? "", word);
  const colours = () => new Set(leds().map(String)).size;
  const litSquares = () => leds().filter((led) => sum(led) > 0).length;
  const reds = () => leds().flatMap((led, index) => (isRed(led) ? [index + 1] : []));

  const isATurn = () => colours() === 1 && litSquares() === 18 && lamps().length === 1;
  const isASpin = () => brightest().length === 1 && litSquares() < 9;
  const isAPass = () => colours() === 2 && litSquares() === 18 && lamps().length === 1;
  const isAMarquee = () => brightest().length === 6 && brightest()[5] - brightest()[0] === 15;
  const isAnEnd = () =>
    litSquares() === 18 &&
    (isAMarquee()
      ? lamps().length > 0
      : colours() === 1 && reds().length === 18 && lamps().length === 0 && !/round/i.test(digits().join()));

  function scores(podiums) {
    return podiums.map((podium) => {
      const [score, spins, whammies] = digits()[podium - 1].split(".").map(Number);
      return { score, spins, whammies };
    });
  }

  /** Waits until something has been seen for long enough to be sure of it. */
  async function notice(seen) {
    do {
      await until(seen);
      await run(120);
    } while (!seen());
  }

  async function spin(podium) {
    await until(isASpin);
    await run(150 + random(300));
    const [[stopped], whammies] = [brightest(), reds()];
    tones.length = 0;
    tap(podium, "stop", { bounce: true });
    await run(900);
    const pitches = tones.map(({ hz }) => hz).filter((hz) => hz > 0 && hz < 3000);
    const [square] = brightest();
    return { does: "spin", stopped, square, whammy: whammies.includes(square), sad: pitches[0] > pitches[1] };
  }

  /** Holds the button down. With spins that must be taken, that starts one as a tap would. */
  async function tryToPass(podium) {
    hold(podium, "buzzer", { bounce: true });
    await until(() => read(podium, "Pass") || read(podium, "Stop") || isASpin());
    let play = null;
    if (read(podium, "Stop")) {
      await until(isAnEnd);
      play = { does: "stop" };
    } else if (read(podium, "Pass")) {
      await until(() => lamps().join() !== `${podium}`);
      const opponent = () => lamps().find((lamp) => lamp !== podium);
      if (lamps().length === 2) {
        const first = opponent();
        if (random(2) === 0) await notice(() => opponent() !== first);
        play = { does: "pass", to: opponent(), picked: true };
      } else play = { does: "pass", to: opponent(), picked: false };
    }
    letGo(podium, "buzzer", { bounce: true });
    if (play?.does === "pass") await until(() => isAPass() && lamps()[0] === play.to);
    return play;
  }

  return {
    /** Each presses in turn, and sees that they are in. */
    async join(podiums) {
      await until(() => podiums.every((podium) => read(podium, "Press")));
      for (const podium of podiums) {
        tap(podium, "buzzer", { bounce: true });
        await notice(() => read(podium, "Ready") && lamps().includes(podium));
      }
    },
    /** Plays to the end, and gives all that was seen. A player holds their button when `holds` says so. */
    async play(podiums, holds) {
      const turns = [];
      for (await notice(isATurn); !isAnEnd(); await notice(() => isATurn() || isAnEnd())) {
        const [podium] = lamps();
        const before = scores(podiums);
        await run(100);
        const wantsOut = holds(turns.length);
        if (!wantsOut) tap(podium, "buzzer", { bounce: true });
        const play = (wantsOut && (await tryToPass(podium))) || (await spin(podium));
        turns.push({ podium, before, ...play });
      }
      return { turns, winners: lamps(), scores: scores(podiums) };
    },
  };
}
