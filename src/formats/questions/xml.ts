import { decodeXML } from "entities";
import { Parser } from "saxen";
import { damaged } from "./zip.ts";

export type Attributes = () => Record<string, string | undefined>;

/** Names come without their prefix. Text is decoded, and attributes are not. */
export interface XmlListener {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

export function walkXml(xml: string | undefined, listener: XmlListener): void {
  if (xml === undefined) return;
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  new Parser()
    .on("openTag", (name, attributes) => listener.open(local(name), attributes))
    .on("closeTag", (name) => listener.close?.(local(name)))
    .on("text", (text) => listener.text?.(decodeXML(text)))
    .on("cdata", (text) => listener.text?.(text))
    .on("error", () => {
      throw damaged();
    })
    .parse(xml.trim());
}
