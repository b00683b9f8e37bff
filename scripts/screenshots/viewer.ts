import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Show } from "../../src/protocol/show.ts";
import type { PublicView } from "../../src/protocol/views.ts";

const POLL_MS = 5;
/** Only ends a wait that will never come true. */
const MOST_POLLS = 12_000;

function gist({ seq, game, practice, settings, room, look, screen }: PublicView): string {
  return JSON.stringify([seq, game?.window, game?.paused, practice, settings, room, look, screen]);
}

/** Call before the page opens. Gives a wait for the page to have drawn the show as it now stands. */
export function followViews(page: Page, show: Show): () => Promise<void> {
  let received = "";
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.kind === "view") received = gist(message.view);
    }),
  );
  return async () => {
    for (let polls = 0; received !== gist(show.publicView()); polls++) {
      if (polls > MOST_POLLS) throw new Error(`${page.url()} never received the latest view.`);
      await sleep(POLL_MS);
    }
    // A page is drawn once its words have come, which may be after its first view.
    await page.waitForSelector("body > *", { state: "attached" });
    await page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))");
  };
}

/** Ends every animation that has an end, except that confetti is caught in the air. */
export async function holdStill(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    for (const animation of document.getAnimations()) {
      const falling = animation instanceof CSSAnimation && animation.animationName === "bb-fall";
      if (!falling && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
      else Object.assign(animation, { currentTime: 300 }).pause();
    }
  });
}
