import { assertEvent, assign, emit, setup } from "xstate";
import {
  areAllSetAside,
  type Failure,
  type FaultCause,
  type Ports,
  portsToFlash,
  REST_LISTINGS,
  withBoardFound,
  withFailure,
  withListing,
} from "./ports.ts";

export type LinkEvent =
  | { readonly type: "LISTED"; readonly paths: readonly string[] }
  | { readonly type: "OPENED" }
  | { readonly type: "FAILED"; readonly cause: FaultCause }
  /** `fits` is whether the board has every pin that the rig file names. */
  | { readonly type: "GREETED" | "SET_UP"; readonly fits: boolean }
  | { readonly type: "READY" }
  | { readonly type: "LOST" }
  | { readonly type: "HAND_OVER" }
  | { readonly type: "HANDED_BACK" }
  | { readonly type: "CLOSE" };

/** What the chart has its rig do. Orders are emitted, so the rig hears them once the chart is in its new state. */
export type LinkOrder =
  | "listPorts"
  | "listPortsLater"
  | "openPort"
  | "greet"
  | "closePort"
  | "tellNotFound"
  | "setUpBoard"
  | "tellMiswired"
  | "useBoard"
  | "loseBoard"
  | "releaseBoard"
  | "lendBoard"
  | "tellLooking";

function causeOf(event: LinkEvent): FaultCause {
  assertEvent(event, "FAILED");
  return event.cause;
}

function pathsOf(event: LinkEvent): readonly string[] {
  assertEvent(event, "LISTED");
  return event.paths;
}

function failed(ports: Ports, event: LinkEvent, next: Partial<Failure> = {}): Ports {
  return withFailure(ports, { cause: causeOf(event), wait: 0, setAside: false, ...next });
}

export const linkSetup = setup({
  types: {
    context: {} as Ports,
    events: {} as LinkEvent,
    emitted: {} as { type: LinkOrder },
    /** The port that the user named, if they did. */
    input: {} as { expected: string | null } | undefined,
  },
  guards: {
    hasPortToTry: ({ context }) => context.untried.length > 0,
    allSetAside: ({ context }) => areAllSetAside(context, context.listed),
    nothingNew: ({ context, event }) => areAllSetAside(context, pathsOf(event)),
    gaveNoName: ({ event }) => ["silent", "other-device"].includes(causeOf(event)),
    needsFlashing: ({ event }) => ["other-firmware", "other-version"].includes(causeOf(event)),
    failedSoBefore: ({ context: { failures, untried }, event }) =>
      failures[untried[0] ?? ""]?.cause === causeOf(event),
    isStranger: ({ context }) => context.untried[0] !== context.ours,
    wiringFits: ({ event }) => "fits" in event && event.fits,
    knowsPortToFlash: ({ context }) => portsToFlash(context).length === 1,
  },
  actions: {
    noteListing: assign(({ context, event }) => withListing(context, pathsOf(event))),
    noteFailure: assign(({ context, event }) => failed(context, event)),
    restPort: assign(({ context, event }) => failed(context, event, { wait: REST_LISTINGS })),
    setPortAside: assign(({ context, event }) => failed(context, event, { setAside: true })),
    adoptPort: assign(({ context }) => withBoardFound(context)),
    pickPortToFlash: assign(({ context }) => ({ ours: portsToFlash(context)[0] ?? null, untried: [] })),
    forgetFailures: assign({ failures: {} }),
    listPorts: emit({ type: "listPorts" }),
    listPortsLater: emit({ type: "listPortsLater" }),
    openPort: emit({ type: "openPort" }),
    greet: emit({ type: "greet" }),
    closePort: emit({ type: "closePort" }),
    tellNotFound: emit({ type: "tellNotFound" }),
    setUpBoard: emit({ type: "setUpBoard" }),
    tellMiswired: emit({ type: "tellMiswired" }),
    useBoard: emit({ type: "useBoard" }),
    loseBoard: emit({ type: "loseBoard" }),
    releaseBoard: emit({ type: "releaseBoard" }),
    lendBoard: emit({ type: "lendBoard" }),
    tellLooking: emit({ type: "tellLooking" }),
  },
});
