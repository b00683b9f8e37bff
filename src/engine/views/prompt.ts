import type { Offer } from "../../../machines/game/offers.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { Practice } from "../../../machines/show/events.ts";
import type { Command } from "../../protocol/commands.ts";
import type { Prompt, PromptOption } from "../../protocol/prompt.ts";
import type { Settings } from "../../protocol/settings.ts";
import { nextOffer } from "../commands/moves.ts";
import type { LiveGame } from "../port.ts";

const PAUSED: Prompt = { awaited: [], options: [{ command: { type: "resume" }, next: true }], typed: false };

/** The command that takes an offer of the chart. */
export function commandFor(offer: Offer): Command {
  switch (offer.type) {
    case "NEXT":
    case "OPEN_BOARD":
      return { type: "next" };
    case "SHOW_QUESTION":
      return { type: "show-question" };
    case "OPEN_BUZZERS":
      return { type: "open-buzzers" };
    case "TIME_UP":
      return { type: "time-up" };
    case "REVEAL":
      return { type: "reveal" };
    case "BUZZ":
      return { type: "button", seat: offer.seat, button: "buzzer" };
    case "STOP":
      return { type: "button", seat: offer.seat, button: "stop" };
    case "ANSWER":
      return { type: "answer", seat: offer.seat, ...(offer.said === null ? {} : { text: offer.said }) };
    case "JUDGE":
      return { ...offer, type: "judge" };
    case "PICK":
      return { ...offer, type: "pick" };
    case "PRESS":
      return { ...offer, type: "press" };
    case "PASS":
      return { ...offer, type: "pass" };
    case "WALK_AWAY":
      return { ...offer, type: "walk-away" };
    case "MOVE":
      return { ...offer, type: "move" };
    case "CHOOSE":
      return { ...offer, type: "choose" };
  }
}

/** The chart knows only the choices that were dealt. The host may have heard any that the bank lists. */
function verdicts({ header, position }: LiveGame): PromptOption[] {
  const { answer, wrong } = at(header.questions, position.questionIndex);
  const commands: Command[] = [
    ...(position.question?.said ? [{ type: "judge" } as const] : []),
    ...[answer, ...wrong].map((text, index) => ({ type: "judge", text, right: index === 0 }) as const),
  ];
  return commands.map((command) => ({ command }));
}

function gamePrompt(game: LiveGame, { autoHost, multipleChoice }: Settings): Prompt {
  const prompt = promptOf(game.header.rules, game.position);
  const { awaited, offers } = prompt;
  if (offers.some(({ type }) => type === "JUDGE")) return { awaited, options: verdicts(game), typed: false };
  // A spoken answer needs a host to hear it, and the choices are a secret until they are shown.
  const isOpen = (offer: Offer): boolean =>
    offer.type !== "ANSWER" || (offer.said === null ? !autoHost && !multipleChoice : multipleChoice);
  const next = nextOffer(prompt, !autoHost);
  return {
    awaited,
    options: offers
      .filter(isOpen)
      .map((offer) => ({ command: commandFor(offer), ...(offer === next ? { next: true } : {}) })),
    typed: autoHost && !multipleChoice && offers.some(({ type }) => type === "ANSWER"),
  };
}

function practicePrompt(practice: Practice): Prompt {
  const [awaited, button]: [readonly Seat[], "buzzer" | "stop"] =
    practice.kind === "buzz"
      ? [practice.ruling ? [] : practice.seats, "buzzer"]
      : [practice.stop ? [] : [practice.seat], "stop"];
  const buttons = awaited.map((seat): PromptOption => ({ command: { type: "button", seat, button } }));
  return { awaited, options: [...buttons, { command: { type: "end-practice" } }], typed: false };
}

/** The host's prompt, which holds every seat's options. */
export function hostPrompt(
  game: LiveGame | null,
  practice: Practice | null,
  settings: Settings,
): Prompt | null {
  if (practice) return practicePrompt(practice);
  if (!game || game.position.step === "over") return null;
  return game.paused ? PAUSED : gamePrompt(game, settings);
}
