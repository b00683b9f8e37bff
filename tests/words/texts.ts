import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { LANGUAGES } from "../../src/protocol/languages.ts";
import { shippedFile } from "../../src/system/package-root.ts";

export const TRANSLATED = LANGUAGES.filter((language) => language !== "en");

const isCode = (node, { parent } = node) =>
  ts.isImportDeclaration(parent) ||
  parent.name === node ||
  (ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "===");

/** Every piece of text in a language's folder. Calling its functions instead would miss their branches. */
export function textsOf(language) {
  const folder = shippedFile("src", "words", language);
  const texts = [];
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const visit = (node) => {
      if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && !isCode(node))
        texts.push({ file, text: node.text });
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(join(folder, file), "utf8"), ts.ScriptTarget.Latest, true));
  }
  return texts;
}

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
