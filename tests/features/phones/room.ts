import { goTo, PLAYERS, stage } from "../../support/stage.ts";

export const ADDRESSES = [
  { address: "192.0.2.7", adapter: "wlan0" },
  { address: "198.51.100.7", adapter: "eth0" },
];

/** A show that is open to phones, with no server: `phone(id)` acts as the server would for one. */
export async function room(given = {}) {
  const on = await stage(given);
  const { phones } = on.show;
  phones.reachAt({ port: 8000, consolePath: "/host#key=secret-key", addresses: ADDRESSES });
  const code = phones.joinView().code;

  /** `delayMs` is drawn for each crossing of the network, and `clock` is the phone's own. */
  function phone(id, { delayMs = () => 0, clock = on.clock.now } = {}) {
    const send = (command) => on.show.send({ role: "phone", id, seat: phones.seatOf(id) }, command);
    const across = (arrive) => on.clock.after(delayMs(), arrive);
    const line = phones.connect(id, (pingId) =>
      across(() => {
        const at = clock();
        across(() => line.pong(pingId, at));
      }),
    );
    return {
      id,
      send,
      own: () => on.show.phoneView(id).own,
      join: (name = id, seat = undefined) => send({ type: "join", code, name, seat }),
      vote: (choice) => send({ type: "vote", choice }),
      tap(button) {
        const at = clock();
        across(() => send({ type: "tap", button, at }));
      },
      drop: line.close,
    };
  }

  /** A phone that the host has approved. */
  function seated(id, seat, network = undefined) {
    const joined = phone(id, network);
    joined.join();
    on.must({ type: "seat-phone", phone: id, seat });
    return joined;
  }

  return { ...on, code, phone, seated, phones: () => on.show.hostView().phones };
}

export function startAt(on, step) {
  on.must({ type: "new-game", players: PLAYERS, abandon: true });
  goTo(on, step);
}
