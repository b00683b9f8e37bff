import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { present } from "../../../../machines/rules/basics.ts";
import type { Command } from "../../../protocol/commands.ts";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { type Bindings, bindingsText, readBindings } from "../buttons/bindings.ts";
import { startAction } from "../set-up/draft.ts";
import { useKept } from "../shell/kept.ts";
import type { LineUp, Send, TabName } from "../tab-props.ts";
import type { Action, Panel, Script } from "./action.ts";
import { hostScript } from "./host-script.ts";

/**
 * The console is deaf for this long after the moment changes. It outlasts a double click, and a
 * press that was already on its way when a buzz changed what the space bar means.
 */
const SETTLE_MS = 350;

export const ANSWER_FIELD = "typed-answer";
export const MAX_ANSWER_LENGTH = 200;

interface ConsoleParts {
  readonly view: HostView;
  readonly send: Send;
  readonly act: Send;
  readonly oneScreen: boolean;
  readonly setOneScreen: (on: boolean) => void;
  readonly openTab: (tab: TabName) => void;
}

/** What the game screen, the one-screen strip and the keys all work from. */
export interface ConsoleState extends ConsoleParts {
  readonly script: Script;
  /** Changes whenever the controls change their meaning. */
  readonly moment: string;
  readonly settled: () => boolean;
  /** Takes a host's step, unless it comes too soon after the last. */
  readonly run: (action: Pick<Action, "does">) => void;
  /** Ties a command to the step on screen. */
  readonly forThisStep: (command: Command) => Command;
  readonly panel: Panel | null;
  readonly open: (panel: Panel | null) => void;
  readonly settingUp: boolean;
  readonly setUp: (lineUp: LineUp) => void;
  readonly bindings: Bindings;
  readonly setBindings: (bindings: Bindings) => void;
}

export const ConsoleContext = createContext<ConsoleState | null>(null);

export function useConsoleState(): ConsoleState {
  return present(useContext(ConsoleContext));
}

function momentOf({ game, practice }: HostView, settingUp: boolean): string {
  const practised = practice && [
    practice.kind,
    (practice.kind === "buzz" ? practice.ruling : practice.stop) !== null,
  ];
  return [game?.id, game?.window, game?.paused, practised, settingUp].join(" ");
}

export function useNewConsoleState(parts: ConsoleParts): ConsoleState {
  const words = useConsoleWords();
  const { view, act, oneScreen, openTab } = parts;
  const { game } = view;
  const [panel, setPanel] = useState<Panel | null>(null);
  const [keptBindings, keepBindings] = useKept("localStorage", "bigboard.buttons");
  const bindings = useMemo(() => readBindings(keptBindings), [keptBindings]);

  const settingUp =
    !view.practice && (panel === "set-up" || panel === "undo-unseen" || (!game && !oneScreen));
  const moment = momentOf(view, settingUp);
  const changedAt = useMemo(() => performance.now(), [moment]);
  const awaitingReplyIn = useRef<string | null>(null);

  useLayoutEffect(() => {
    if (game?.id === undefined) return;
    setPanel((open) => (open === "set-up" ? null : open));
  }, [game?.id]);

  const settled = (): boolean => performance.now() - changedAt >= SETTLE_MS;
  const forThisStep = (command: Command): Command => (game ? { ...command, window: game.window } : command);

  function open(wanted: Panel | null): void {
    const field = document.querySelector<HTMLInputElement>(`#${ANSWER_FIELD}`);
    if (wanted === "typed" && field?.value.trim()) field.form?.requestSubmit();
    else if (wanted === "typed" || wanted === "typing") field?.focus();
    // The question about an undo lies over the form, which is still there when it closes.
    else setPanel((now) => (wanted === null && now === "undo-unseen" ? "set-up" : wanted));
  }

  async function run({ does }: Pick<Action, "does">): Promise<void> {
    if (!does || !settled() || awaitingReplyIn.current === moment) return;
    if ("open" in does) return open(does.open);
    awaitingReplyIn.current = moment;
    await act(forThisStep(does.send));
    if (awaitingReplyIn.current === moment) awaitingReplyIn.current = null;
  }

  return {
    ...parts,
    script: settingUp ? { say: "", next: startAction(words, view) } : hostScript(words, view),
    moment,
    settled,
    run,
    forThisStep,
    panel,
    open,
    settingUp,
    async setUp(lineUp) {
      if (!(await act({ type: "set-up", ...lineUp })).ok) return;
      setPanel("set-up");
      openTab("play");
    },
    bindings,
    setBindings: (changed) => keepBindings(bindingsText(changed)),
  };
}
