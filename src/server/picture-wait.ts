import type { Cancel } from "../system/clock.ts";
import type { ServerContext } from "./context.ts";
import type { Page } from "./page.ts";

/** A board that is this slow is not waited for any longer. */
export const PICTURE_WAIT_MS = 5000;

/** Keeps the buzzers shut until every board has a question's picture up. Only a page that reports is a board here. */
export class PictureWait {
  readonly #context: Pick<ServerContext, "show" | "clock">;
  readonly #showing = new Map<Page, string | null>();
  readonly #stopListening: Cancel;
  #awaited: { readonly picture: string; readonly end: () => void } | null = null;
  #over: Promise<void> | null = null;

  constructor(context: Pick<ServerContext, "show" | "clock">) {
    this.#context = context;
    this.#stopListening = context.show.cued.listen((cues) => {
      if (this.#showing.size > 0 && cues.some(({ name }) => name === "question")) this.#begin();
    });
  }

  /** Null when no board is waited for. */
  get over(): Promise<void> | null {
    return this.#over;
  }

  shows(page: Page, picture: string | null): void {
    this.#showing.set(page, picture);
    this.#endIfAllShow();
  }

  remove(page: Page): void {
    if (this.#showing.delete(page)) this.#endIfAllShow();
  }

  close(): void {
    this.#stopListening();
    this.#awaited?.end();
  }

  #begin(): void {
    const { show, clock } = this.#context;
    const picture = show.publicView().game?.question?.picture;
    this.#awaited?.end();
    if (!picture) return;
    // The show is told later, because it may not be told anything from inside a listener.
    const hold = (held: boolean): void => queueMicrotask(() => show.holdForPicture(held));
    this.#over = new Promise((done) => {
      const stopTimer = clock.after(PICTURE_WAIT_MS, () => end());
      const end = (): void => {
        stopTimer();
        [this.#awaited, this.#over] = [null, null];
        hold(false);
        done();
      };
      this.#awaited = { picture, end };
    });
    hold(true);
    this.#endIfAllShow();
  }

  #endIfAllShow(): void {
    if ([...this.#showing.values()].every((picture) => picture === this.#awaited?.picture))
      this.#awaited?.end();
  }
}
