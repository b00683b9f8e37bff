import { useState } from "preact/hooks";
import type { Look } from "../../../protocol/look.ts";
import type { Send } from "../tab-props.ts";

/** The look while it is being changed. Only the preview sees a half-typed title, or a colour under the picker. */
export interface Editing {
  readonly look: Look;
  tryOut(change: Partial<Look>): void;
  save(change: Partial<Look>): Promise<void>;
}

export function useEditing(saved: Look, act: Send): Editing {
  const [draft, setDraft] = useState<Partial<Look>>({});
  const tryOut = (change: Partial<Look>): void => setDraft((before) => ({ ...before, ...change }));
  return {
    look: { ...saved, ...draft },
    tryOut,
    async save(change) {
      tryOut(change);
      await act({ type: "look", ...change });
      // What has been changed again meanwhile stays.
      const isSaved = ([name, value]: [string, unknown]): boolean => change[name as keyof Look] === value;
      setDraft((now) => Object.fromEntries(Object.entries(now).filter((field) => !isSaved(field))));
    },
  };
}
