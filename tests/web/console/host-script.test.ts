import { expect, test } from "vitest";
import { hostScript } from "../../../src/web/console/play/host-script.ts";
import { consolePage } from "../../../src/words/en/console-page.ts";
import { goTo, landOn, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

/** The space bar, the number keys, and the buttons beside them. */
function controlsOn(view) {
  const { next, options = [], extras = [] } = hostScript(consolePage, view);
  const text = ({ label, detail }) => (detail ? `${label}: ${detail}` : label);
  return [text(next), options.map(text), extras.map(text)];
}

async function afterBuzz(settings) {
  const on = await stage({ settings });
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.clock.advance(500);
  return on;
}

test("an answer given aloud is judged from the bank's answers, and may then be overruled", async () => {
  const on = await afterBuzz({});
  expect(controlsOn(on.show.hostView())).toEqual(["Answer given", [], ["No answer"]]);
  on.must("next");
  expect(controlsOn(on.show.hostView())).toEqual([
    "Right answer",
    [
      "Right answer: right r0r",
      "Wrong answer: wrong x0x",
      "Wrong answer: wrong y0y",
      "Wrong answer: wrong z0z",
    ],
    [],
  ]);
  on.must({ type: "judge", text: "right r0r" });
  expect(controlsOn(on.show.hostView())).toEqual(["Close picks", [], ["Overrule"]]);
});

test("shown choices are on the number keys, and the one given is locked in", async () => {
  const on = await afterBuzz({ multipleChoice: true });
  const { choices } = on.game().question;
  expect(controlsOn(on.show.hostView())).toEqual(["No answer", choices, []]);
  on.must({ type: "answer", seat: 2, text: choices[0] });
  expect(controlsOn(on.show.hostView())[0]).toBe("Lock it in");
});

test("the board's controls are those of the prompt, and no others", async () => {
  const on = await stage();
  toTheBoard(on);
  const view = on.show.hostView();
  expect(controlsOn(view)).toEqual(["Press your luck", ["Press your luck", "Pass to Bo", "Pass to Cy"], []]);
  const options = view.prompt.options.filter(({ command }) => command.to !== 2);
  expect(controlsOn({ ...view, prompt: { ...view.prompt, options } })[1]).toEqual([
    "Press your luck",
    "Pass to Cy",
  ]);
  landOn(on, 1, 3);
  expect(controlsOn(on.show.hostView())).toEqual([
    "Take the best",
    [expect.stringMatching(/^Square \d+: /), expect.stringMatching(/^Square \d+: /)],
    [],
  ]);
});
