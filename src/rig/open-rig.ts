import { UserError } from "../system/user-error.ts";
import { type BoardRig, boardRig } from "./board-rig.ts";
import type { CheckAccess } from "./check-access.ts";
import { extras } from "./extras/extras.ts";
import type { Fault } from "./faults.ts";
import { holdWatch } from "./holds.ts";
import type { RigParts } from "./host-windows.ts";
import type { EmulatedProp } from "./ports/emulated-port.ts";
import { autoPorts, namedPort } from "./ports/serial-ports.ts";
import { screenRig } from "./screen-rig.ts";
import type { RigFile } from "./wiring.ts";

/** Long enough for a board to boot. The search goes on behind the game after that. */
const START_WAIT_MS = 5000;

export interface OpenRig extends Omit<BoardRig, "firstSearch" | "linkActor"> {
  readonly emulated: EmulatedProp | null;
}

export interface RigOptions extends RigParts {
  /** `auto`, `none`, `emulated`, or a port's name. */
  readonly choice: string;
  readonly rigFile: RigFile;
}

const NO_ACCESS: CheckAccess = {
  paint() {},
  lamps() {},
  digits() {},
  play() {},
  fire() {},
  levels: () => ({}),
  onPin: () => () => {},
  close() {},
};

function noRig(options: RigOptions): OpenRig {
  let { rigFile } = options;
  return {
    ...screenRig(options),
    emulated: null,
    rigFile: () => rigFile,
    reconfigure(next) {
      rigFile = next;
    },
    spareBoard: extras(options.words, () => rigFile).spareBoard,
    holds: holdWatch(options.clock),
    bench: () => NO_ACCESS,
    handOver: () => Promise.reject(new UserError(options.words.port.noneToFlash)),
  };
}

function firstSearchOrWait({ clock }: RigParts, rig: BoardRig): Promise<Fault | null> {
  return new Promise((resolve) => {
    const cancel = clock.after(START_WAIT_MS, () => resolve(null));
    void rig.firstSearch.then(resolve).then(cancel);
  });
}

async function orRefuse({ words }: RigParts, rig: OpenRig, fault: Fault | null): Promise<OpenRig> {
  if (!fault) return rig;
  await rig.close();
  throw new UserError(fault.phrase(words));
}

async function emulatedRig(options: RigOptions): Promise<OpenRig> {
  const { startEmulatedProp } = await import("./ports/emulated-port.ts");
  const { prop, source } = await startEmulatedProp(options.words, options.rigFile);
  const rig = boardRig(options, source, options.rigFile);
  const close = () => rig.close().then(() => prop.board.stop());
  return orRefuse(options, { ...rig, emulated: prop, close }, await rig.firstSearch);
}

/** Throws a UserError when a named port cannot be opened, or holds a board that cannot be used. */
export async function openRig(options: RigOptions): Promise<OpenRig> {
  const { choice, rigFile } = options;
  if (choice === "none") return noRig(options);
  if (choice === "emulated") return emulatedRig(options);
  const rig = boardRig(options, choice === "auto" ? autoPorts() : await namedPort(choice), rigFile);
  const fault = await firstSearchOrWait(options, rig);
  return orRefuse(options, { ...rig, emulated: null }, choice === "auto" ? null : fault);
}
