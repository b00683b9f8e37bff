import type { Cancel, Clock } from "../../system/clock.ts";
import type { PinName } from "../pins.ts";
import { watchedPins } from "../pins.ts";
import { type LinkNews, type Setup, wiredButtons } from "./link.ts";

/** Longer than an arcade button bounces. */
const SETTLE_MS = 20;

interface Contact {
  readonly high: boolean;
  readonly lastEdgeAt: number;
  readonly firstEdgeAt: number;
  readonly cancelSettling: Cancel;
}

export interface StockContacts {
  readonly pins: readonly PinName[];
  read(pin: PinName, high: boolean, at: number): void;
  /** Sends the news of which buttons are down, or of every pin's level. */
  report(): void;
  stop(): void;
}

/** Turns the pin levels that stock firmware reports into presses. A press is timed by its first edge. */
export function stockContacts(clock: Clock, { rigFile, watching }: Setup, news: LinkNews): StockContacts {
  const buttons = wiredButtons(rigFile);
  const contacts = new Map<PinName, Contact>();
  const isDown = (pin: PinName) => contacts.get(pin)?.high === rigFile.normallyClosed.includes(pin);

  return {
    pins: watching ? watchedPins(rigFile) : buttons.map(({ pin }) => pin),
    read(pin, high, at) {
      const before = contacts.get(pin);
      if (!before) {
        const never = Number.NEGATIVE_INFINITY;
        contacts.set(pin, { high, firstEdgeAt: never, lastEdgeAt: never, cancelSettling: () => {} });
        return;
      }
      if (before.high === high) return;
      const wasStill = at - before.lastEdgeAt >= SETTLE_MS;
      const firstEdgeAt = wasStill ? at : before.firstEdgeAt;
      before.cancelSettling();
      const cancelSettling = watching
        ? clock.after(SETTLE_MS, () => news.pinChanged({ pin, high, bounceMs: at - firstEdgeAt }))
        : before.cancelSettling;
      contacts.set(pin, { high, firstEdgeAt, lastEdgeAt: at, cancelSettling });
      const pressed = buttons.find((button) => button.pin === pin);
      if (pressed && !watching && wasStill && isDown(pin)) {
        news.pressed({ seat: pressed.seat, button: pressed.button, at });
      }
    },
    report() {
      if (watching) news.levels(Object.fromEntries([...contacts].map(([pin, { high }]) => [pin, high])));
      else news.down(buttons.filter(({ pin }) => isDown(pin)));
    },
    stop() {
      for (const contact of contacts.values()) contact.cancelSettling();
    },
  };
}
