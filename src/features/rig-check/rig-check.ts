import { isDeepStrictEqual } from "node:util";
import { present } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import {
  type BenchView,
  PROP_FEED,
  type PropView,
  type RigCheckView,
  type rigCheckCommands,
} from "../../protocol/rig-check.ts";
import type { Feed } from "../../protocol/show.ts";
import type { OpenRig } from "../../rig/open-rig.ts";
import { listPorts } from "../../rig/ports/serial-ports.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import { benchFlash } from "./bench-flash.ts";
import { type BenchSession, openBench } from "./session.ts";
import { type VisibleProp, visibleProp } from "./visible-prop.ts";

const FRAME_MS = 30;

export interface RigCheckNeeds {
  readonly prop: { readonly rig: OpenRig; readonly rigFilePath: string } | null;
  /** Takes the rig from the game, which pauses. Gives the way to hand it back. */
  readonly borrowRig: () => Cancel;
  /** The game or a practice has taken the rig back. */
  readonly onRigReclaimed: (listener: () => void) => Cancel;
  readonly feed: (feed: Feed) => void;
}

function feedFrames(prop: VisibleProp, clock: Clock, { feed }: RigCheckNeeds): Cancel {
  let waiting: Cancel | null = null;
  let sent: PropView | null = null;
  const send = () => {
    waiting = null;
    const news = prop.view();
    if (!isDeepStrictEqual(news, sent)) feed({ topic: PROP_FEED, news });
    sent = news;
  };
  const stopListening = prop.onChange(() => {
    waiting ??= clock.after(FRAME_MS, send);
  });
  return () => {
    stopListening();
    waiting?.();
  };
}

/** The bench and the emulated rig's page. The bench has the rig only while the game does not need it. */
export function openRigCheck(
  port: ShowPort,
  needs: RigCheckNeeds,
): Feature<typeof rigCheckCommands, RigCheckView> {
  const { prop } = needs;
  const { clock, words } = port;
  let handBack: Cancel = () => {};
  const visible = prop?.rig.emulated ? visibleProp(words, prop.rig.emulated.board, prop.rig.rigFile()) : null;
  const flash = benchFlash(port);
  let session: BenchSession | null = null;
  let bench: BenchView | null = null;

  function refresh(): void {
    const before = bench;
    bench = session?.view() ?? null;
    if (!bench) {
      session = null;
      flash.forget();
      handBack();
    }
    if (!isDeepStrictEqual(bench, before)) port.viewChanged("host");
  }

  function open(): BenchSession {
    if (!prop || prop.rig.status().link === "none") {
      throw new UserError(words.rigCheck.refused.noRig);
    }
    handBack = needs.borrowRig();
    return openBench(
      { words, rig: prop.rig, path: prop.rigFilePath, clock, listPorts: () => listPorts(words) },
      refresh,
    );
  }

  function emulated(): VisibleProp {
    if (!visible) throw new UserError(words.rigCheck.refused.notEmulated);
    return visible;
  }

  const stopFeeding = visible && feedFrames(visible, clock, needs);
  const stopYielding = needs.onRigReclaimed(() => session?.close());

  return {
    view: () => ({ bench, flash: flash.view(), prop: visible?.view() ?? null }),
    handlers: {
      "bench-step"({ step }) {
        session ??= open();
        session.goTo(step);
      },
      "bench-answer"({ prompt, answer }) {
        if (!session) throw new UserError(words.rigCheck.refused.closed);
        session.answer(prompt, answer);
      },
      "bench-flash"() {
        if (prop?.rig.emulated) throw new UserError(words.flash.emulated);
        session ??= open();
        session.goTo("board");
        flash.start(present(prop).rig);
      },
      "bench-close": () => session?.close(),
      "emulated-tap": ({ seat, button }) => emulated().tap(seat, button),
      "emulated-jam": ({ seat, button, jammed }) => emulated().jam(seat, button, jammed),
      "emulated-miswire": ({ miswired }) => emulated().miswire(miswired),
    },
    close() {
      stopYielding();
      stopFeeding?.();
      session?.close();
    },
  };
}
