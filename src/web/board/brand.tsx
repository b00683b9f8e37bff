import type { JSX } from "preact";
import { FitText } from "../shared/fit-text.tsx";
import { useLook } from "../shared/look.ts";
import { OwnPicture } from "../shared/picture.tsx";
import { useBoardWords } from "../shared/words.ts";
import { Whammy } from "./whammy/figure.tsx";

/** The show's logo and title as large as they will go, or ours where it has neither. */
export function Masthead(): JSX.Element {
  const { logo: ours } = useBoardWords().board;
  const { title, logo } = useLook();
  if (title || logo) {
    return (
      <div class="bb-masthead">
        {logo ? <OwnPicture id={logo} class="bb-masthead-logo" /> : <Whammy pose="cheer" />}
        {title && <FitText class="bb-masthead-title" text={title} />}
      </div>
    );
  }
  return (
    <div class="bb-logo">
      <div class="bb-logo-top">
        <FitText class="bb-logo-word" text={ours.top} oneLine />
        <Whammy pose="cheer" />
      </div>
      <FitText class="bb-logo-word" text={ours.bottom} oneLine />
    </div>
  );
}

/** The show's own logo and title in one line, for the quiet moments of a game. */
export function Byline(): JSX.Element | null {
  const { title, logo } = useLook();
  if (!title && !logo) return null;
  return (
    <div class="bb-byline">
      {logo && <OwnPicture id={logo} class="bb-byline-logo" />}
      {title && <FitText class="bb-byline-title" text={title} />}
    </div>
  );
}
