import type { Readable, Writable } from "node:stream";
import type { Finding } from "../../protocol/rig-check.ts";
import type { RigParts } from "../../rig/host-windows.ts";
import { openRig } from "../../rig/open-rig.ts";
import { listPorts } from "../../rig/ports/serial-ports.ts";
import type { Words } from "../../words/catalogues.ts";
import { examinePorts, examineRigFile } from "./examine.ts";
import { checkInTerminal, findingLine } from "./in-terminal.ts";
import { linkFindings } from "./link-findings.ts";

export interface Visit extends RigParts {
  readonly words: Words;
  /** `auto`, `emulated` or a port's name. */
  readonly choice: string;
  /** The rig file. */
  readonly path: string;
  /** Goes on from the link to the LEDs and buttons, which needs someone to answer. */
  readonly interactive: boolean;
  readonly input: Readable;
  readonly output: Writable;
}

/** Checks a build from the rig file outwards. Resolves to whether it found no fault. */
export async function doctor(visit: Visit): Promise<boolean> {
  const { words, path, clock, input, output } = visit;
  let sound = true;
  const report = (finding: Finding) => {
    if (finding.verdict === "fault") sound = false;
    output.write(`${findingLine(words, finding)}\n`);
  };

  const emulated = visit.choice === "emulated";
  const rigFile = examineRigFile(words, path, report);
  const choice = emulated ? visit.choice : await examinePorts(words, visit.choice, report);
  if (!rigFile || !choice) return false;
  if (!visit.interactive && !emulated) {
    output.write(`${words.doctor.addBench}\n`);
    return sound;
  }

  const rig = await openRig({ ...visit, choice, rigFile });
  try {
    if (emulated) for (const finding of linkFindings(words, rig.status())) report(finding);
    return (
      (!visit.interactive ||
        (await checkInTerminal(
          { words, rig, path, clock, listPorts: () => listPorts(words) },
          input,
          output,
        ))) &&
      sound
    );
  } finally {
    await rig.close();
  }
}
