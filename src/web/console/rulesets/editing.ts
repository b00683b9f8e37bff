import { useEffect, useMemo, useState } from "preact/hooks";
import type { CheckedRuleset, RulesetDraft, RulesetFault } from "../../../protocol/rulesets.ts";
import { useKept } from "../shell/kept.ts";
import type { Send } from "../tab-props.ts";

const CHECK_AFTER_MS = 150;

export interface Editing {
  /** The ruleset that the draft began as. */
  readonly from: string;
  readonly draft: RulesetDraft;
  readonly unsaved: boolean;
}

/** Outlasts a look at another tab, and a reload. */
export function useEditing(): [Editing | null, (editing: Editing) => void] {
  const [kept, keep] = useKept("sessionStorage", "bigboard.ruleset-draft");
  const editing = useMemo(() => JSON.parse(kept ?? "null"), [kept]);
  return [editing, (changed) => keep(JSON.stringify(changed))];
}

/** The host's word on a draft. `checked` is from the last draft that was valid. */
export function useCheck(
  draft: RulesetDraft | undefined,
  send: Send,
): { checked: CheckedRuleset | null; faults: readonly RulesetFault[] } {
  const [checked, setChecked] = useState<CheckedRuleset | null>(null);
  const [faults, setFaults] = useState<readonly RulesetFault[]>([]);
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await send({ type: "check-ruleset", ruleset: draft });
      const listed = reply.ok ? null : await send({ type: "ruleset-faults", ruleset: draft });
      if (!isCurrent) return;
      setFaults(listed?.ok ? (listed.result as RulesetFault[]) : []);
      if (reply.ok) setChecked(reply.result as CheckedRuleset);
    }, CHECK_AFTER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return { checked, faults };
}
