import { existsSync } from "node:fs";
import type { Finding } from "../../protocol/rig-check.ts";
import { listPorts } from "../../rig/ports/serial-ports.ts";
import type { OtherBoard } from "../../rig/ports/usb-ids.ts";
import { probePort } from "../../rig/probe.ts";
import { type RigFile, readRigFile } from "../../rig/rig-file.ts";
import { rigWarnings } from "../../rig/rig-warnings.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { firmwareFindings, portFindings } from "./link-findings.ts";
import { fault, ok, warning } from "./step.ts";

type Report = (finding: Finding) => void;

/** Null when the file cannot be used. One that is missing is no fault: the check will write it. */
export function examineRigFile(words: Words, path: string, report: Report): RigFile | null {
  try {
    const rigFile = readRigFile(words, path, { optional: true });
    report(ok(existsSync(path) ? words.doctor.soundRigFile(path) : words.doctor.noRigFile(path)));
    for (const text of rigWarnings(words, rigFile)) report(warning(text));
    return rigFile;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    report(fault(error.message));
    return null;
  }
}

async function examinePort(
  words: Words,
  path: string,
  board: OtherBoard | undefined,
  report: Report,
): Promise<boolean> {
  const probe = await probePort(words, path, { board });
  if (!probe.ok) report(fault(probe.message));
  else
    for (const finding of [
      ok(words.doctor.portFree(path)),
      ...firmwareFindings(words, probe.firmware, probe.roundTripMs),
    ])
      report(finding);
  return probe.ok;
}

/** Tries the named port, or with `auto` each Arduino in turn. Gives the first that a game could use. */
export async function examinePorts(words: Words, choice: string, report: Report): Promise<string | null> {
  const listed = await listPorts(words);
  if (choice === "auto") for (const finding of portFindings(words, listed)) report(finding);
  const paths =
    choice === "auto" ? listed.filter(({ arduino }) => arduino).map(({ path }) => path) : [choice];
  for (const path of paths) {
    const board = listed.find((port) => port.path === path)?.otherBoard;
    if (await examinePort(words, path, board, report)) return path;
  }
  if (choice !== "auto") for (const finding of portFindings(words, listed)) report(finding);
  return null;
}
