import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { decode, encode } from "node-osc";
import { fakeClock } from "../../support/fake-clock.ts";
import { stage } from "../../support/stage.ts";

export { nextTurn };

/** A network in memory, which knows every address and no name but those in `names`. Nothing leaves the process. */
export function fakeNetwork(clock) {
  const network = {
    names: {},
    sockets: [],
    sent: [],
    resolve: (host) =>
      /^[\d.]+$/.test(host)
        ? Promise.resolve(host)
        : (network.names[host] ?? Promise.reject(new Error(host))),
    /** To the socket that listens. */
    deliver: (bytes, from = {}) =>
      network.sockets
        .find(({ open, to }) => open && !to)
        .emit("message", bytes, { address: "127.0.0.1", port: 1, ...from }),
    isOwn: (address) => address === "127.0.0.1",
    socket() {
      const socket = Object.assign(new EventEmitter(), {
        open: true,
        port: 40_000 + network.sockets.length,
        bind({ port = socket.port }, bound) {
          socket.port = port;
          queueMicrotask(bound);
        },
        setBroadcast() {},
        setMulticastInterface(adapter) {
          if (adapter.startsWith("239.")) throw new Error("not an adapter");
          socket.adapter = adapter;
        },
        connect(port, address) {
          socket.to = `${address}:${port}`;
          queueMicrotask(() => socket.emit("connect"));
        },
        address: () => ({ port: socket.port }),
        send: (bytes) => network.sent.push({ to: socket.to, at: clock.now(), bytes }),
        close: () => Object.assign(socket, { open: false }),
      });
      network.sockets.push(socket);
      return socket;
    },
  };
  return network;
}

/** `stage()` on that network, with the stage set up. */
export async function wired(setUp, { names = {}, ...given } = {}) {
  const clock = fakeClock();
  const network = Object.assign(fakeNetwork(clock), { names });
  const on = await stage({ clock, network, ...given });
  await on.show.stageOpened;
  if (setUp) await on.must({ type: "stage", ...setUp });
  await nextTurn();
  const { deliver } = network;
  return {
    ...on,
    view: () => on.show.hostView().stage,
    deliver,
    say: (address, args = [], from = {}) => deliver(encode({ address, args }), from),
    /** Takes the OSC messages that were sent, each as a list. */
    heard: (to) =>
      network.sent
        .splice(0)
        .filter((packet) => !to || packet.to === to)
        .map(({ bytes }) => decode(bytes))
        .map(({ address, args }) => [address, ...args.map(({ value }) => value)]),
    /** Lets promises and timers take turns, for work that waits on both. */
    async finish(work) {
      let done = false;
      work.then(() => (done = true));
      for (; !done; clock.advance(1)) await nextTurn();
    },
  };
}
