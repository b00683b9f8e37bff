import { useEffect, useState } from "preact/hooks";
import type { CheckedRuleset, RulesetDraft } from "../../../protocol/rulesets.ts";
import type { Send } from "../tab-props.ts";

const CHECK_AFTER_MS = 150;

export interface Editing {
  /** The ruleset that the draft began as. */
  readonly from: string;
  readonly draft: RulesetDraft;
  readonly unsaved: boolean;
}

/** Outlives the tab, so that a look at another tab loses no work. */
let kept: Editing | null = null;

export function useEditing(): [Editing | null, (editing: Editing) => void] {
  const [editing, setEditing] = useState(kept);
  kept = editing;
  return [editing, setEditing];
}

/** The host's word on a draft. `checked` is from the last draft that was valid. */
export function useCheck(
  draft: RulesetDraft | undefined,
  send: Send,
): { checked: CheckedRuleset | null; error: string | null } {
  const [checked, setChecked] = useState<CheckedRuleset | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await send({ type: "check-ruleset", ruleset: draft });
      if (!isCurrent) return;
      setError(reply.ok ? null : reply.error);
      if (reply.ok) setChecked(reply.result as CheckedRuleset);
    }, CHECK_AFTER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return { checked, error };
}
