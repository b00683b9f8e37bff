import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Longer than the gap in a double tap, and than it takes to see that a screen has changed. */
export const SETTLE_MS = 350;
const BUZZ_IN_HAND_MS = 20;

/**
 * False while a touch may still be meant for the screen before this component. With `untilStill`, each such
 * touch starts the wait again, so that a finger drumming on the buzzer picks nothing.
 */
export function useSettled({ untilStill }: { readonly untilStill: boolean }): boolean {
  const [settled, setSettled] = useState(false);
  useLayoutEffect(() => {
    if (settled) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(true), SETTLE_MS);
    };
    wait();
    if (untilStill) addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, [settled, untilStill]);
  return settled;
}

type Pressable = Pick<
  ButtonHTMLAttributes<HTMLButtonElement>,
  "aria-disabled" | "onPointerDown" | "onClick" | "onContextMenu"
>;

/** Makes a button act as the finger lands. A key or a screen reader gives a click with no count, which acts too. */
export function onTouchDown(enabled: boolean, act: (event: Event) => void): Pressable {
  const press = (event: Event): void => {
    if (!enabled) return;
    act(event);
    navigator.vibrate?.(BUZZ_IN_HAND_MS);
  };
  return {
    "aria-disabled": !enabled,
    onPointerDown: (event) => event.button === 0 && press(event),
    onClick: (event) => event.detail === 0 && press(event),
    onContextMenu: (event) => event.preventDefault(),
  };
}
