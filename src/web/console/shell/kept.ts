import { useState } from "preact/hooks";

type Shelf = "localStorage" | "sessionStorage";

function read(shelf: Shelf, name: string): string | null {
  try {
    return window[shelf].getItem(name);
  } catch {
    return null;
  }
}

/** Text that outlasts a reload. Where the browser refuses storage, it lasts as long as the page. */
export function useKept(shelf: Shelf, name: string): [string | null, (text: string) => void] {
  const [text, setText] = useState(() => read(shelf, name));
  function keep(changed: string): void {
    setText(changed);
    try {
      window[shelf].setItem(name, changed);
    } catch {}
  }
  return [text, keep];
}
