import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import {
  NO_STAGE,
  type OscIn,
  type OscOut,
  type SacnOut,
  type Shown,
  type StageSetUp,
  type StageView,
  samePlace,
  type stageCommands,
  stageSchema,
} from "../../protocol/stage.ts";
import type { RingWatch } from "../../rig/ring/watch.ts";
import type { Network } from "../../system/network.ts";
import { UserError } from "../../system/user-error.ts";
import type { Running, Status } from "./output.ts";

/** What the command line adds for one run. */
export interface StageFlags {
  readonly oscOut?: readonly OscOut[] | undefined;
  readonly sacn?: readonly SacnOut[] | undefined;
  /** A port. */
  readonly oscIn?: number | undefined;
  readonly bind?: string | undefined;
}

export interface StageNeeds {
  readonly flags: StageFlags;
  readonly network: Network;
  readonly ring: RingWatch;
  readonly seats: () => number;
  readonly rules: () => string;
  readonly identity: string;
  readonly fault: (error: unknown) => void;
}

export interface Stage extends Feature<typeof stageCommands, StageView> {
  /** Resolves once what is switched on hears cues, and OSC's port is open. It waits for no destination. */
  readonly opened: Promise<void>;
}

const OFF: Status = { state: "off", text: ({ stage }) => stage.off };
const OPENING: Status = { state: "ready", text: ({ stage }) => stage.opening };

/** A stored output outranks a flag for the same place, since it may have cues or channels of its own. */
function withFlags<Output extends OscOut | SacnOut>(
  stored: readonly Output[],
  flags: readonly Output[] = [],
): Output[] {
  const all = [...stored, ...flags];
  return all.filter((one, index) => !all.slice(0, index).some((other) => samePlace(one, other)));
}

/** OSC and sACN: their set-up, and each one that is switched on. A library is loaded when it is first needed. */
export function openStage(port: ShowPort, needs: StageNeeds): Stage {
  const { flags } = needs;
  const document = port.document("stage.json", stageSchema, (imported) => void apply(imported));
  let stored: StageSetUp = document.read() ?? NO_STAGE;
  let stranger: string | null = null;
  /** By their set-up as text, so that a change to one leaves the others running. */
  const running = new Map<string, Running>();
  let turn = Promise.resolve();

  const parts = {
    ...needs,
    clock: port.clock,
    bind: flags.bind,
    ownPorts: new Set<number>(),
    statusChanged: () => port.viewChanged("host"),
    ignored(address: string) {
      if (address === stranger) return;
      stranger = address;
      port.viewChanged("host");
    },
  };

  function wanted(): StageSetUp {
    const allow = stored.oscIn?.allow ?? [];
    return {
      oscOut: withFlags(stored.oscOut, flags.oscOut),
      sacn: withFlags(stored.sacn, flags.sacn),
      oscIn: flags.oscIn === undefined ? stored.oscIn : { on: true, port: flags.oscIn, allow },
    };
  }

  async function start(setUp: OscOut | SacnOut | OscIn): Promise<Running> {
    if ("cues" in setUp) return (await import("./osc-out.ts")).openOscOut(port, parts, setUp);
    if ("allow" in setUp) return (await import("./osc-in.ts")).openOscIn(port, parts, setUp);
    return (await import("./sacn-out.ts")).openSacn(port, parts, setUp);
  }

  /** The old stream of a universe must end before its new one begins, so changes take turns. */
  function run({ oscOut, oscIn, sacn }: StageSetUp): Promise<void> {
    const on = [...oscOut, ...(oscIn ? [oscIn] : []), ...sacn].filter((setUp) => setUp.on);
    const keyed = new Map(on.map((setUp) => [JSON.stringify(setUp), setUp]));
    async function change(): Promise<void> {
      const ended = [...running].filter(([key]) => !keyed.has(key));
      for (const [key] of ended) running.delete(key);
      await Promise.all(ended.map(([, each]) => each.close()));
      for (const [key, setUp] of keyed) if (!running.has(key)) running.set(key, await start(setUp));
      if (ended.length + keyed.size > 0) port.viewChanged("host");
    }
    turn = turn.then(change).catch(needs.fault);
    return turn;
  }

  function shown<SetUp extends OscOut | SacnOut | OscIn>(setUp: SetUp, fromFlag: boolean): Shown<SetUp> {
    const { state, text } = running.get(JSON.stringify(setUp))?.status() ?? (setUp.on ? OPENING : OFF);
    return { setUp, fromFlag, status: { state, text: text(port.words) } };
  }

  function apply(setUp: StageSetUp): Promise<void> {
    stored = setUp;
    stranger = null;
    port.viewChanged("host");
    return run(wanted());
  }

  return {
    opened: run(wanted()),
    view() {
      const now = wanted();
      const oscOut = now.oscOut.map((each, index) => shown(each, index >= stored.oscOut.length));
      const sacn = now.sacn.map((each, index) => shown(each, index >= stored.sacn.length));
      const oscIn = now.oscIn && shown(now.oscIn, flags.oscIn !== undefined);
      const troubles = [...oscOut, oscIn, ...sacn].flatMap((each) =>
        each?.status.state === "trouble" ? [each.status.text] : [],
      );
      return { stored, oscOut, sacn, oscIn, stranger, troubles: [...new Set(troubles)] };
    },
    handlers: {
      stage({ oscOut = stored.oscOut, oscIn = stored.oscIn, sacn = stored.sacn }) {
        document.write({ oscOut, oscIn, sacn });
        return apply({ oscOut, oscIn, sacn });
      },
      "stage-test"({ kind, number, cue }) {
        const output = running.get(JSON.stringify(wanted()[kind][number - 1] ?? null));
        if (!output?.test) throw new UserError(port.words.stage.noSuchOutput);
        output.test(cue);
      },
    },
    close: () => run(NO_STAGE),
  };
}
