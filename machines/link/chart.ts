import { and } from "xstate";
import { linkSetup } from "./setup.ts";

const lookAgain = { target: "#link.searching.choosing", actions: "noteListing" } as const;
const handOver = { guard: "knowsPortToFlash", target: "flashing" } as const;

/** The life of the cable to the Arduino. The rig carries out its orders, and tells it what came of them. */
export const linkChart = linkSetup.createMachine({
  id: "link",
  context: ({ input }) => ({ ours: input?.expected ?? null, listed: [], untried: [], failures: {} }),
  initial: "searching",
  on: { CLOSE: ".closed" },
  states: {
    searching: {
      initial: "listing",
      on: { HAND_OVER: handOver },
      states: {
        listing: { entry: "listPorts", on: { LISTED: lookAgain } },
        choosing: {
          always: [
            { guard: "hasPortToTry", target: "opening" },
            { guard: "allSetAside", target: "#link.setAside" },
            { target: "waiting" },
          ],
        },
        opening: {
          entry: "openPort",
          on: { OPENED: "#link.greeting", FAILED: { target: "choosing", actions: "noteFailure" } },
        },
        waiting: { entry: ["tellNotFound", "listPortsLater"], on: { LISTED: lookAgain } },
      },
    },
    greeting: {
      entry: "greet",
      on: {
        GREETED: [{ guard: "wiringFits", target: "connected" }, { target: "connected.miswired" }],
        FAILED: [
          // Opening a port resets its device, so one that is probably not ours is not tried for ever.
          {
            guard: and(["gaveNoName", "failedSoBefore", "isStranger"]),
            target: "searching.choosing",
            actions: ["closePort", "setPortAside"],
          },
          {
            guard: and(["gaveNoName", "failedSoBefore"]),
            target: "searching.choosing",
            actions: ["closePort", "restPort"],
          },
          { guard: "needsFlashing", target: "searching.choosing", actions: ["closePort", "restPort"] },
          { target: "searching.choosing", actions: ["closePort", "noteFailure"] },
        ],
        HAND_OVER: handOver,
      },
    },
    connected: {
      entry: "adoptPort",
      initial: "settingUp",
      on: {
        SET_UP: [{ guard: "wiringFits", target: ".settingUp" }, { target: ".miswired" }],
        LOST: "lost",
        HAND_OVER: "flashing",
      },
      states: {
        settingUp: { entry: "setUpBoard", on: { READY: "ready" } },
        ready: { entry: "useBoard" },
        miswired: { entry: "tellMiswired" },
      },
    },
    lost: {
      entry: ["loseBoard", "closePort", "listPorts"],
      on: { LISTED: lookAgain, HAND_OVER: "flashing" },
    },
    setAside: {
      entry: ["tellNotFound", "listPortsLater"],
      on: {
        LISTED: [
          { guard: "nothingNew", actions: ["noteListing", "tellNotFound", "listPortsLater"] },
          lookAgain,
        ],
        HAND_OVER: handOver,
      },
    },
    flashing: {
      entry: ["pickPortToFlash", "lendBoard", "closePort"],
      on: { HANDED_BACK: { target: "searching", actions: ["forgetFailures", "tellLooking"] } },
    },
    closed: { type: "final", entry: ["releaseBoard", "closePort"] },
  },
});
