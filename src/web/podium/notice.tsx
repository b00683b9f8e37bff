import type { JSX } from "preact";
import { Crown, Gift } from "../board/icons.tsx";
import { Whammy } from "../board/whammy/figure.tsx";
import { FitText } from "../shared/fit-text.tsx";
import type { Art, NoticeText } from "./screen.ts";

export function Picture({ art }: { readonly art: Art }): JSX.Element {
  if (art === "whammy") return <Whammy pose="cheer" />;
  return art === "crown" ? <Crown /> : <Gift />;
}

export function Notice({ title, detail, note, art, tone }: NoticeText): JSX.Element {
  return (
    <div class="notice" data-tone={tone} role="status">
      {art && <Picture art={art} />}
      <FitText class="notice-title" text={title} maths />
      {detail && <FitText class="notice-detail" text={detail} maths />}
      {note && <FitText class="notice-detail" text={note} />}
    </div>
  );
}
