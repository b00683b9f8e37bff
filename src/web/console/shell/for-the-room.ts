import type { HostView } from "../../../protocol/views.ts";

/** In one-screen mode nothing below the root is given what the room may not see. */
export function forTheRoom(view: HostView): HostView {
  const prompt = view.prompt && {
    ...view.prompt,
    options: view.prompt.options.filter(({ command }) => command.type !== "judge" || !("text" in command)),
  };
  return { ...view, prompt, secret: null, phones: { ...view.phones, consoleUrl: null } };
}
