import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plainText, type Stretch, stretchesOf } from "../../../machines/rules/maths.ts";

/** Null until a page first meets a formula, since its code and its font are larger than all the rest. */
let typesetter: typeof import("./typeset.ts") | null = null;

interface MathsProps {
  readonly text: string;
  /** Called when a formula has changed its size. */
  readonly onTypeset?: () => void;
}

function Formula({ typed, tex, onTypeset }: Stretch & Pick<MathsProps, "onTypeset">): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const [loaded, setLoaded] = useState(typesetter);
  useLayoutEffect(() => {
    if (!box.current) return;
    if (!loaded) {
      box.current.textContent = plainText(typed);
      // A page that is offline keeps the plain form.
      void import("./typeset.ts").then(
        (module) => {
          typesetter = module;
          setLoaded(module);
        },
        () => {},
      );
    } else if (!loaded.typeset(tex ?? "", box.current)) box.current.textContent = typed;
    onTypeset?.();
  }, [typed, loaded]);
  return <span class="formula" ref={box} />;
}

/** A question's or an answer's text, with its formulas typeset. One that is not good TeX shows as it was typed. */
export function Maths({ text, onTypeset }: MathsProps): JSX.Element {
  return (
    <>
      {stretchesOf(text).map((stretch, index) =>
        stretch.tex === null ? stretch.typed : <Formula key={index} {...stretch} onTypeset={onTypeset} />,
      )}
    </>
  );
}
