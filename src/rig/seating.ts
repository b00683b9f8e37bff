import { at, MAX_SEATS, type Seat, seatsUpTo } from "../../machines/rules/basics.ts";
import type { Holds } from "./holds.ts";
import type { OpenRig } from "./open-rig.ts";
import type { Rig, Scene } from "./rig.ts";

/** The wired podiums, each by the seat that it has in the game. */
export interface Podiums extends Holds {
  /** How many can be pressed just now. */
  count(): number;
  /** Those with one button for both. */
  oneButton(): Seat[];
  /** These take seats 1, 2 and so on, and the rest follow in order. With none, each has its own number. */
  seat(podiums: readonly Seat[]): void;
  /** Sounds the seat's own call. */
  call(seat: Seat): void;
}

function reseated(scene: Scene, podiumOf: (seat: Seat) => Seat): Scene {
  return {
    ...scene,
    ...("seat" in scene && scene.seat && { seat: podiumOf(scene.seat) }),
    ...("seats" in scene && { seats: scene.seats.map(podiumOf) }),
    ...("passer" in scene && { passer: podiumOf(scene.passer) }),
    ...("receiver" in scene && scene.receiver && { receiver: podiumOf(scene.receiver) }),
  };
}

/**
 * A game's seats count from 1 with no gap, and people stand at any podium. The rig that comes back takes and
 * gives seats. Only its status still names podiums, since that is read by whoever mends one.
 */
export function seating(rig: Rig, prop: OpenRig | null): { readonly rig: Rig; readonly podiums: Podiums } {
  let order = seatsUpTo(MAX_SEATS);
  let shown: Parameters<Rig["show"]> | null = null;
  let digits: readonly string[] = [];
  const podiumOf = (seat: Seat): Seat => at(order, seat - 1);
  const seatAt = (podium: Seat): Seat => order.indexOf(podium) + 1;

  const seated: Rig = {
    status: () => rig.status(),
    onStatus: (listener) => rig.onStatus(listener),
    close: () => rig.close(),
    onPress: (listener) => rig.onPress((press) => listener({ ...press, seat: seatAt(press.seat) })),
    press: (press) => rig.press({ ...press, seat: podiumOf(press.seat) }),
    openBuzzers: (window, done) =>
      rig.openBuzzers({ ...window, seats: window.seats.map(podiumOf) }, ({ seat, runnerUp, tie }) =>
        done({
          seat: seat && seatAt(seat),
          runnerUp: runnerUp && { ...runnerUp, seat: seatAt(runnerUp.seat) },
          tie,
        }),
      ),
    spin: (window, hopped, done) => rig.spin({ ...window, seat: podiumOf(window.seat) }, hopped, done),
    show(scene, calm) {
      shown = [scene, calm];
      rig.show(reseated(scene, podiumOf), calm);
    },
    showDigits(lines) {
      digits = lines;
      const last = Math.max(0, ...order.slice(0, lines.length));
      rig.showDigits(seatsUpTo(last).map((podium) => lines[seatAt(podium) - 1] ?? ""));
    },
    cue: (cue) => rig.cue(cue.seat === null ? cue : { ...cue, seat: podiumOf(cue.seat) }),
  };

  return {
    rig: seated,
    podiums: {
      count: () => (prop && rig.status().link === "connected" ? prop.rigFile().buzzers.length : 0),
      oneButton() {
        const { buzzers = [], stops = [] } = prop?.rigFile() ?? {};
        return buzzers.flatMap((pin, index) => (stops[index] === pin ? [seatAt(index + 1)] : []));
      },
      seat(podiums) {
        const next = [...new Set([...podiums, ...seatsUpTo(MAX_SEATS)])];
        if (next.join() === order.join()) return;
        order = next;
        if (shown) seated.show(...shown);
        seated.showDigits(digits);
      },
      call: (seat) => seated.cue({ name: "buzz", seat }),
      heldMs: (seat) => prop?.holds.heldMs(podiumOf(seat)) ?? null,
      onLook: (listener) => prop?.holds.onLook(listener) ?? (() => {}),
    },
  };
}
