import type { Part } from "../protocol/command.ts";
import type { JoinView, OwnView, PhonesView, phoneCommands } from "../protocol/phones.ts";

export interface Phones extends Part<typeof phoneCommands, PhonesView> {
  joinView(): JoinView | null;
  ownView(id: string): OwnView;
  /** How long a buzz must wait for phones: 0 when none is seated. */
  graceMs(): number;
  /** Takes every phone's seat away, for the next players. */
  freeSeats(): void;
}

export function openPhones(_stage: object): Phones {
  return {
    handlers: {},
    view: () => ({}),
    joinView: () => null,
    ownView: () => ({ seat: null }),
    graceMs: () => 0,
    freeSeats() {},
  };
}
