import "temml/dist/Temml-Local.css";
import "./typeset.css";
import temml from "temml";
import { TEX_OPTIONS } from "../../protocol/maths.ts";

/** False for bad TeX. Building nodes, unlike markup, sets styles in a way that the content security policy allows. */
export function typeset(tex: string, into: HTMLElement): boolean {
  try {
    // A fraction at the size of running text cannot be read from the back of a room.
    temml.render(`\\displaystyle ${tex}`, into, { ...TEX_OPTIONS, wrap: "tex" });
    return true;
  } catch {
    return false;
  }
}
