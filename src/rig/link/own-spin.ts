import type { Cancel } from "../../system/clock.ts";
import type { OpenWindow } from "../host-windows.ts";
import { packed } from "../ring/colour.ts";
import { facesCommands, scheduleCommands } from "../wire/chunks.ts";
import { spinChecksum } from "../wire/crc.ts";
import type { WireCommand } from "../wire/messages.ts";
import type { Referee } from "./link.ts";
import { closer, MAX_WINDOW_MS, type OwnParts, whole } from "./own-window.ts";

const HOP_US = { least: 1000, most: 10_000_000 };

/** The board runs the light and latches the stop. A remote stop names its hop, and the board latches that. */
export function ownSpin(
  parts: OwnParts,
  ...[id, window, { colours, faces }, calls]: Parameters<Referee["spin"]>
): OpenWindow {
  const { clock, commands, boardClock } = parts;
  const askedAt = clock.now();
  let lit: { readonly hop: number; readonly at: number } | null = null;
  let running = false;
  let stopHop: number | null = null;
  const underWay: Cancel[] = [];
  const close = closer(parts, id, underWay);

  function sendStop(): void {
    if (running && stopHop !== null) underWay.push(commands.send({ kind: "stop", window: id, hop: stopHop }));
  }

  function start(): void {
    const terms = {
      window: id,
      seat: window.seat,
      hops: window.schedule.length,
      checksum: spinChecksum(window.schedule, faces?.whammies),
      hopUs: whole(window.hopMs * 1000, HOP_US.least, HOP_US.most),
      ms: whole(window.ms, 1, MAX_WINDOW_MS),
      colour: packed(colours.light),
      restColour: 0,
    };
    const command: WireCommand = faces
      ? { kind: "spinFaces", ...terms, hopsPerSet: faces.hopsPerSet }
      : { kind: "spin", ...terms };
    underWay.push(
      commands.send(command, (result) => {
        running = result === "ok";
        if (running) sendStop();
        else if (result === "mismatch") load();
        else calls.refused();
      }),
    );
  }

  function load(): void {
    const faceColours: WireCommand = {
      kind: "faceColours",
      whammy: packed(colours.whammy),
      whammyLight: packed(colours.whammyLight),
      glow: packed(colours.glow),
      whammyGlow: packed(colours.whammyGlow),
    };
    const forFaces = faces ? [...facesCommands(faces.whammies), faceColours] : [];
    underWay.push(
      commands.sendAll([...scheduleCommands(window.schedule), ...forFaces], (result) => {
        if (result === "ok") start();
        // The close of the spin before this one was lost, and has been sent again.
        else if (result === "busy") load();
        else calls.refused();
      }),
    );
  }

  underWay.push(
    parts.reports.listen((report) => {
      if (report.kind === "hopped" && report.window === id) {
        lit = { hop: report.hop, at: boardClock.hostMs(report.atUs) };
        calls.hopped(report.hop);
      } else if (report.kind === "stopped" && report.window === id) {
        close();
        calls.done({ hop: report.hop, by: report.by === "time" ? "time" : "button" });
      }
    }),
  );
  parts.painter().cover();
  load();

  return {
    press({ seat, button, at }) {
      if (button !== "stop" || seat !== window.seat || at < askedAt || stopHop !== null) return;
      stopHop = lit ? Math.max(0, lit.hop + Math.floor((at - lit.at) / window.hopMs)) : 0;
      sendStop();
    },
    cancel: close,
  };
}
