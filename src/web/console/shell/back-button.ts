import { useLayoutEffect } from "preact/hooks";
import { TABS, type TabName } from "../tab-props.ts";
import { useKept } from "./kept.ts";

function onBack(wentBack: () => void): () => void {
  addEventListener("popstate", wentBack);
  return () => removeEventListener("popstate", wentBack);
}

/** The open tab. Each has its entry in the browser's history, so that Back goes to the tab before. */
export function useTab(): [TabName, (tab: TabName) => void] {
  const [kept, keep] = useKept("sessionStorage", "bigboard.tab");
  const tab = TABS.find((name) => name === kept) ?? "play";
  useLayoutEffect(() => {
    history.replaceState({ tab }, "");
    return onBack(() => keep(history.state?.tab ?? "play"));
  }, []);
  function openTab(wanted: TabName): void {
    if (wanted !== history.state?.tab) history.pushState({ tab: wanted }, "");
    keep(wanted);
  }
  return [tab, openTab];
}

/** Back closes a dialog. One that is closed another way leaves its entry for the next to use. */
export function useBackCloses(close: () => void): void {
  useLayoutEffect(() => {
    if (!history.state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
    return onBack(close);
  }, []);
}
