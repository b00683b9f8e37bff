import type { JSX } from "preact";
import { mediaUrl } from "./look.ts";

interface PictureProps {
  readonly id: string;
  readonly class: string;
  /** Left out where the words beside it say the same. */
  readonly label?: string;
}

/** One of the show's own pictures, whole and in its own proportions, in a box that it never makes grow. */
export function OwnPicture({ id, class: name, label = "" }: PictureProps): JSX.Element {
  return <img class={`own-picture ${name}`} src={mediaUrl(id)} alt={label} draggable={false} />;
}
