import { attribute } from "../relations.ts";
import { walkXml } from "../xml.ts";
import type { Archive } from "../zip.ts";

/** A paragraph's style, list and depth in it, by Word's names for them. */
type Place = Partial<Record<"pStyle" | "numId" | "ilvl", string>>;

/** Word stores no "B)" before a choice, only the list that it is in. This gives each paragraph in turn its label. */
export function listLabeller(archive: Archive): (place: Place) => string {
  const settings = new Map<string, string | undefined>();
  let [owner, level] = ["", ""];
  for (const part of ["word/numbering.xml", "word/styles.xml"]) {
    walkXml(archive.text(part), {
      open(name, attributes) {
        if (name === "abstractNum" || name === "num" || name === "style")
          [owner, level] = [`${name} ${attribute(attributes, `${name}Id`)}`, ""];
        else if (name === "lvl") level = attribute(attributes, "ilvl") ?? "";
        else if (["numFmt", "abstractNumId", "numId"].includes(name))
          settings.set(`${owner} ${name}${level}`, attribute(attributes, "val"));
      },
    });
  }
  let [questions, letters] = [0, 0];
  let lettered = "";
  return ({ pStyle, numId = settings.get(`style ${pStyle} numId`), ilvl = "0" }) => {
    const format =
      settings.get(`abstractNum ${settings.get(`num ${numId} abstractNumId`)} numFmt${ilvl}`) ?? "none";
    if (!format.endsWith("Letter") || lettered !== `${numId} ${ilvl}`) letters = 0;
    lettered = `${numId} ${ilvl}`;
    if (format.endsWith("Letter")) return `${String.fromCharCode("A".charCodeAt(0) + (letters++ % 26))}) `;
    if (format === "bullet" || (format !== "none" && ilvl !== "0")) return "- ";
    if (format !== "none") return `${++questions}. `;
    return /^(heading|title|berschrift|titre|ttulo)/i.test(pStyle ?? "") ? "# " : "";
  };
}
