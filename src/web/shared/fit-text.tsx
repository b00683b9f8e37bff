import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Maths } from "./maths.tsx";

const SEARCH_STEPS = 6;
const SMALLEST_SCALE = 0.05;
/** A word is split over lines only if that makes the text this much larger. */
const WORTH_SPLITTING = 1.5;

/** The largest share of the box's font size at which the words fit. */
function largestScale(box: HTMLElement, words: HTMLElement): number {
  const fitsAt = (scale: number): boolean => {
    words.style.fontSize = `${scale}em`;
    return words.scrollWidth <= box.clientWidth && words.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(1)) return 1;
  let [fits, spills] = [SMALLEST_SCALE, 1];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = Math.sqrt(fits * spills);
    if (fitsAt(middle)) fits = middle;
    else spills = middle;
  }
  return fits;
}

function shrinkToFit(box: HTMLElement, words: HTMLElement): void {
  words.style.overflowWrap = "normal";
  let scale = largestScale(box, words);
  if (scale * WORTH_SPLITTING < 1) {
    words.style.overflowWrap = "anywhere";
    const split = largestScale(box, words);
    if (split >= scale * WORTH_SPLITTING) scale = split;
    else words.style.overflowWrap = "normal";
  }
  words.style.fontSize = `${scale}em`;
}

interface FitTextProps {
  readonly text: string;
  /** Must give the box a width, a height and the largest font size, but no padding. */
  readonly class?: string;
  readonly oneLine?: boolean;
  /** For the words of a question or an answer, whose formulas are typeset. */
  readonly maths?: boolean;
}

/** Text in any script and direction, shrunk until it fits its box. It never makes the box grow. */
export function FitText({
  text,
  class: name = "",
  oneLine = false,
  maths = false,
}: FitTextProps): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const words = useRef<HTMLSpanElement>(null);
  const refit = (): void => {
    if (box.current && words.current) shrinkToFit(box.current, words.current);
  };
  useLayoutEffect(refit, [text, name, oneLine]);
  useLayoutEffect(() => {
    const resized = new ResizeObserver(refit);
    if (box.current) resized.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      resized.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <span class={`fit ${name}`} ref={box}>
      <span class={oneLine ? "fit-words fit-one-line" : "fit-words"} dir="auto" ref={words}>
        {maths ? <Maths text={text} onTypeset={refit} /> : text}
      </span>
    </span>
  );
}
