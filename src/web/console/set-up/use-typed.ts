import { useRef, useState } from "preact/hooks";

/**
 * A field whose value lives on the host. What was typed here is shown until the host holds something that
 * this field never sent, so that a slow echo takes back no letter and another console's change still shows.
 */
export function useTyped<Value>(
  stored: Value,
  tidy: (value: Value) => Value,
): [typed: Value | undefined, type: (value: Value) => void] {
  const [typed, setTyped] = useState<Value>();
  const unechoed = useRef<Value[]>([]);
  const echoed = unechoed.current.indexOf(stored);
  unechoed.current = echoed < 0 ? [] : unechoed.current.slice(echoed);
  function type(value: Value): void {
    unechoed.current = [...(unechoed.current.length === 0 ? [stored] : unechoed.current), tidy(value)];
    setTyped(value);
  }
  return [echoed < 0 ? undefined : typed, type];
}
