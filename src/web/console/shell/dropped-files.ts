import { useEffect, useState } from "preact/hooks";

/** `dragover` repeats at least this often, and no event says reliably that a drag has left the window. */
const DRAG_SILENCE_MS = 600;

/** Takes files dropped anywhere on the page, and says whether one is hovering over it. */
export function useDroppedFiles(dropped: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const listening = new AbortController();
    function over(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(true);
      clearTimeout(timer);
      timer = setTimeout(() => setHovering(false), DRAG_SILENCE_MS);
    }
    function drop(event: DragEvent): void {
      setHovering(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0 || event.defaultPrevented) return;
      event.preventDefault();
      dropped(files);
    }
    addEventListener("dragover", over, listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, [dropped]);
  return hovering;
}
