import type { Line } from "./list-lines.ts";

/** How a list sets out its choices. One that has none gives each answer on a line such as "Answer: Mars". */
export type ChoiceStyle = "boxes" | "letters" | "bullets" | "numbers" | "none";

const PATTERNS: Readonly<Record<Exclude<ChoiceStyle, "none">, RegExp>> = {
  boxes: /^(?:[-*+•] *\[(?<tick>[ x✓✔]?)\]|\[(?<bare>[ x✓✔])\] |(?:[-*+•] *)?(?<box>[☐☑☒]))(?<text>.*)$/is,
  letters: /^(?:[-+•] +)?(?<tick>[*✓✔✅] *)?\(?(?<label>[a-z])(?:[.):]| [-–] )(?<text>.*)$/is,
  bullets: /^[-*+•] +(?<text>.*)$/s,
  numbers: /^(?<tick>\* *)?\(?(?<label>\d)[.)](?!\d)(?<text>.*[^?？:])$/s,
};
const TICK =
  /^[✓✔✅☑]\ufe0f? *| *(?:[✓✔✅☑]\ufe0f?|[([](?:correct|right|richtig|correcta?|correta|corretta|juist|\*)(?: answer)?[)\]])$/i;

export interface Choice {
  text: string;
  /** Counted from 0, where the choice has a letter or a number. */
  readonly place?: number;
  readonly isTicked: boolean;
  readonly source: Line;
}

/** The choices on a line: none, one, or several as in "A) Venus  B) Mars". */
export function choicesOn(source: Line, style: ChoiceStyle): Choice[] {
  if (style === "none" || source.isCode || source.isHeading || !PATTERNS[style].test(source.text)) return [];
  const between = /^\(?a\).* \(?b\).* \(?c\)/is.test(source.text)
    ? / +(?=\*?\(?[b-h]\))/i
    : /(?:\t| {2})\s*(?=\*?\(?[b-h][.)] )/i;
  return (style === "letters" ? source.text.split(between) : [source.text]).map((part) => {
    const { tick, bare, box, label, text = "" } = PATTERNS[style].exec(part)?.groups ?? {};
    return {
      text: text.trim().replace(TICK, ""),
      place: label === undefined ? undefined : Number.parseInt(label, 36) - (style === "letters" ? 10 : 1),
      isTicked: /[^ ☐]/.test(tick ?? bare ?? box ?? "") || TICK.test(text.trim()),
      source,
    };
  });
}
