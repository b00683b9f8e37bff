import type { AdviceView, adviceCommands } from "../protocol/advice.ts";
import type { Part } from "../protocol/command.ts";

export function openAdvice(_stage: object): Part<typeof adviceCommands, AdviceView> {
  return { handlers: {}, view: () => null };
}
