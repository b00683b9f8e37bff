import { decodeHTML } from "entities";
import { AUDIO_NAME } from "../../protocol/media-names.ts";
import type { Attachment } from "./bank.ts";

const SOURCE =
  /<(img|audio|video|source|a)\b[^<>]*?\b(?:src|href)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]+))/gi;
const MARKDOWN_PICTURE = /!\[[^[\]]*\]\(<?([^()<>"]+?)>?(?: "[^"]*")?\)/g;
const ANKI_SOUND = /\[sound:([^[\]]+)\]/g;

/** Text, and what was set among it. */
export interface RichText {
  readonly text: string;
  readonly pictures: Attachment[];
  readonly clips: Attachment[];
}

function named(address: string): Attachment {
  const name = address
    .replace(/^@@PLUGINFILE@@\/|\?\w+=.*$/g, "")
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return { name };
}

export function hasMedia({ pictures, clips }: RichText): boolean {
  return pictures.length + clips.length > 0;
}

export function fromHtml(html: string): RichText {
  const pictures: Attachment[] = [];
  const clips = Array.from(html.matchAll(ANKI_SOUND), ([, name = ""]) => ({ name }));
  for (const [, tag = "", ...addresses] of html.matchAll(SOURCE)) {
    const file = named(decodeHTML(addresses.join("")));
    if (/^img$/i.test(tag)) pictures.push(file);
    else if ((!/^a$/i.test(tag) || AUDIO_NAME.test(file.name)) && clips.at(-1)?.name !== file.name)
      clips.push(file);
  }
  const untagged = html
    .replace(ANKI_SOUND, "")
    // A player's own text is its file's name, which may give the answer away.
    .replace(/<(audio|video|style|script)\b.*?<\/\1>|<!--.*?-->/gis, "")
    .replace(/<sup>([^<>]{2,})<\/sup>/gi, (_, power) =>
      /^(\d+|st|nd|rd|th)$/.test(power) ? `<sup>${power}` : `^(${power})`,
    )
    .replace(/<sup>(?!st|nd|rd|th)/gi, "^")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<(br|\/p|\/?div|\/li|\/tr)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "");
  return { text: decodeHTML(untagged).replace(/\n+/g, "\n").trim(), pictures, clips };
}

/** Takes out Markdown's pictures, and leaves all else as typed. */
export function fromMarkdown(text: string): RichText {
  const pictures = Array.from(text.matchAll(MARKDOWN_PICTURE), ([, address = ""]) => named(address));
  return { text: text.replace(MARKDOWN_PICTURE, "").trim(), pictures, clips: [] };
}
