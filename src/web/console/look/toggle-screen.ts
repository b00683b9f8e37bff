import type { Command } from "../../../protocol/commands.ts";
import type { ScreenView } from "../../../protocol/look.ts";

export const SCREEN_CONTROLS = ["joinCode", "holding", "black"] as const;

/** A second press takes it off again. */
export function toggleScreen(screen: ScreenView, control: (typeof SCREEN_CONTROLS)[number]): Command {
  if (control === "joinCode") return { type: "screen", joinCode: !screen.joinCode };
  return { type: "screen", cover: screen.cover === control ? null : control };
}
