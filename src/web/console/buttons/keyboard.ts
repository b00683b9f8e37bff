import type { Cancel } from "../../../system/clock.ts";

const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
/** Such as a presenter's clicker sends. */
const TYPES_NOTHING = /^(?:Page|F\d)/;
const MODIFIERS = ["ControlLeft", "ControlRight", "AltLeft", "AltRight"];
const PRESSABLE = "button, a[href], summary, input";

/**
 * Hands the game its keys. `wants` says whether a key is bound just now.
 *
 * The space bar stays the next step after a click on Undo, though Undo then has the focus. It presses
 * the focused control only for someone who has just reached that control with Tab.
 */
export function watchKeyboard(wants: (code: string) => boolean, pressed: (code: string) => void): Cancel {
  let tabbing = false;
  const taken = new Set<string>();

  function belongsToPage(event: KeyboardEvent, afterTab: boolean): boolean {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.isComposing) return true;
    // An empty answer has no typing to undo, so there Ctrl+Z is the game's.
    if (target.matches(".typed-answer :placeholder-shown") && (event.ctrlKey || event.metaKey)) return false;
    if (target.matches(TEXT_FIELDS)) return !(target.matches("input") && TYPES_NOTHING.test(event.key));
    return afterTab && (event.code === "Space" || event.key === "Enter") && target.matches(PRESSABLE);
  }

  /** Some arcade encoders send Ctrl or Alt for a button. Once one is bound, holding it changes no other key. */
  function codeOf({ code, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
    if (!(ctrlKey || metaKey || altKey) || MODIFIERS.some(wants)) return code;
    return `${altKey ? "Alt" : "Ctrl"}+${shiftKey ? "Shift+" : ""}${key.toUpperCase()}`;
  }

  function down(event: KeyboardEvent): void {
    const afterTab = tabbing;
    tabbing =
      event.key === "Tab" || (afterTab && event.target instanceof HTMLInputElement && event.code === "Space");
    if (!event.repeat) taken.delete(event.code);
    // A key held down acts once, even on a button or a field that its first press brought up.
    if (event.repeat && (taken.has(event.code) || event.key === "Enter")) {
      if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
      return;
    }
    if (event.repeat || belongsToPage(event, afterTab) || !wants(codeOf(event))) return;
    event.preventDefault();
    taken.add(event.code);
    pressed(codeOf(event));
  }

  const listening = new AbortController();
  addEventListener("keydown", down, listening);
  // Firefox clicks the focused button when the space bar comes up.
  addEventListener("keyup", (event) => taken.delete(event.code) && event.preventDefault(), listening);
  addEventListener(
    "pointerdown",
    () => {
      tabbing = false;
    },
    listening,
  );
  return () => listening.abort();
}
