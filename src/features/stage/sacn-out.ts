import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ShowPort } from "../../engine/port.ts";
import type { SacnOut } from "../../protocol/stage.ts";
import type { RingWatch } from "../../rig/ring/watch.ts";
import { type Lights, levelsOf, lightsOf, TEST_MS, testLights } from "./channels.ts";
import { flashLimit } from "./flash-limit.ts";
import { Link } from "./link.ts";
import type { OutputParts, Running } from "./output.ts";
import { sacnStream } from "./sacn-stream.ts";

export interface SacnParts extends OutputParts {
  readonly ring: RingWatch;
  /** How many seats the attract scene goes round. */
  readonly seats: () => number;
  /** Differs from show to show, and outlasts a restart. */
  readonly identity: string;
}

/** A name-based UUID, so that after a crash a receiver does not merge the new stream with the dead one. */
function cidOf(identity: string): Buffer {
  const bytes = createHash("sha1").update(identity).digest().subarray(0, 16);
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes;
}

/** Sends the ring and the seats' colours to one universe. */
export function openSacn(port: ShowPort, parts: SacnParts, output: SacnOut): Running {
  const { clock, ring } = parts;
  const link = new Link(parts, output);
  const limit = flashLimit(clock, 1000 / port.speed);
  let testedAt = Number.NEGATIVE_INFINITY;

  function lights(): Lights {
    const [{ calm }, ageMs] = [port.settings(), clock.now() - testedAt];
    return ageMs < TEST_MS ? testLights(ageMs, calm) : lightsOf(ring.picture(parts.seats()), calm);
  }

  const stream = sacnStream({
    clock,
    output,
    cid: cidOf(parts.identity),
    levels: () => levelsOf(limit.allowed(lights()), output.ledsPerSquare),
    send: (packet) => link.send(packet),
  });
  const stopWatching = ring.onChange((change) => {
    // A test never hides the game.
    testedAt = Number.NEGATIVE_INFINITY;
    if (change === "hop") limit.hopped();
    else if (change !== "other") limit.sceneBegins(change === "landing");
    stream.changed(change === "landing");
  });
  const stopListening = port.onCues((cues) => {
    if (cues.some(({ name }) => name === "buzz")) limit.sceneBegins(true);
  });

  return {
    status: () => link.status,
    test() {
      link.forgetRefusal();
      testedAt = clock.now();
      stream.changed();
    },
    async close() {
      stopWatching();
      stopListening();
      await stream.end();
      // A socket that is closed at once may drop its last packet.
      await nextTurn();
      link.close();
    },
  };
}
