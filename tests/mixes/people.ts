// What each person does next, from the screen that this mix gives them. A gesture is carried out by a hall.
import { oneOf } from "../../machines/rules/basics.ts";
import { offeredTo } from "../../src/protocol/prompt.ts";

const key = (kind, more) => ({ control: { kind, ...more } });
const BUTTON_OF_STEP = { buzzing: "buzzer", spinning: "stop" };

/** Everybody knows two answers in three. A question's text gives its marked answers away. */
function answerTo({ question }, random) {
  const [, number] = /q(\d+)q/.exec(question.text);
  return random(3) > 0 ? `right r${number}r` : `wrong x${number}x`;
}

export function byPhone(phone, { body }, game, random) {
  if (body.kind === "options") return { phone, option: random(body.options.length) };
  if (body.kind === "typing") return { phone, text: answerTo(game, random) };
  return body.lit ? { phone, big: body.kind } : null;
}

export function byKeys(seat, { view, script }, random) {
  const { game, prompt } = view;
  const button = BUTTON_OF_STEP[game.step];
  if (button) return key(button, { seat });
  if (prompt.typed) return { text: answerTo(game, random) };
  const picks = offeredTo(prompt, seat).filter(({ type }) => type === "pick");
  const count = script.chooser === seat ? script.options.length || picks.length : picks.length;
  return count > 0 ? key("pick", { seat, number: 1 + random(Math.min(3, count)) }) : null;
}

/** Where two buttons are not enough, the player tells the host, or with none reaches for the keyboard. */
export function byPins(seat, screen, random) {
  const { game, settings } = screen.view;
  const button = BUTTON_OF_STEP[game.step];
  if (button) return { pins: seat, button };
  if (settings.autoHost && settings.multipleChoice)
    return { pins: seat, button: oneOf(["stop", "stop", "buzzer"], random) };
  return byKeys(seat, screen, random);
}

/** Fixed buttons, which name no seat but to buzz. */
export function byOsc(seat, screen, random) {
  const { game, prompt } = screen.view;
  if (game.step === "buzzing") return { osc: `buzz/${seat}` };
  if (game.step === "spinning") return { osc: "stop" };
  if (prompt.typed) return byKeys(seat, screen, random);
  if (game.step === "deciding" && random(3) > 0) return { osc: "press" };
  return { osc: `option/${1 + random(Math.min(3, offeredTo(prompt, seat).length))}` };
}

/** The host hears a spoken answer, and takes the steps at which nobody is awaited. */
export function byHost({ view, script }, random) {
  const { game, prompt } = view;
  const hearsAnswer = game.step === "answering" && !game.question.choices;
  if (prompt.awaited.length > 0 && !hearsAnswer) return null;
  if (script.next.does?.open === "typed") return { text: answerTo(game, random) };
  if (game.step === "judging" && script.options.length > 0)
    return key("option", { number: 1 + random(script.options.length) });
  return script.next.does ? key("next") : null;
}

export const UNDO = key("undo");
export const SPACE = key("next");
