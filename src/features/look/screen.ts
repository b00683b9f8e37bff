import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import { type lookCommands, type ScreenView, screenSchema } from "../../protocol/look.ts";

/** The holding slide, black and the join code. They are stored, so that a restart shows the room nothing new. */
export function openScreen(port: ShowPort): Feature<Pick<typeof lookCommands, "screen">, ScreenView> {
  const document = port.document("screen.json", screenSchema);
  let screen: ScreenView = document.read() ?? { cover: null, joinCode: false };

  function set({ cover = screen.cover, joinCode = screen.joinCode }: Partial<ScreenView>): void {
    screen = { cover, joinCode };
    document.write(screen);
    port.viewChanged("all");
  }

  return {
    view: () => screen,
    handlers: {
      screen(wanted) {
        const game = port.game();
        // No clock may run out on players who cannot see it.
        if (wanted.cover && game && !game.paused && game.position.step !== "over")
          port.send({ type: "pause" });
        set(wanted);
      },
    },
    close: port.onCues((cues) => {
      if (screen.cover && cues.some(({ name }) => name === "game" || name === "resume")) set({ cover: null });
    }),
  };
}
