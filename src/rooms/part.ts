import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { Part } from "../protocol/command.ts";
import type { RoomsHostView, RoomView, roomCommands } from "../protocol/rooms.ts";

export interface Rooms extends Part<typeof roomCommands, RoomsHostView> {
  roomView(): RoomView;
  /** A ruleset less the prizes that earlier games gave away. */
  withStockLeft(rules: Ruleset): Ruleset;
}

export function openRooms(_stage: object): Rooms {
  return {
    handlers: {},
    view: () => ({}),
    roomView: () => ({ leaderboard: [], scan: null }),
    withStockLeft: (rules) => rules,
  };
}
