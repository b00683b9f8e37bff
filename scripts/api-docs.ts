import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import type { CommandSpec, CommandTable, Who } from "../src/protocol/command.ts";
import { commands } from "../src/protocol/commands.ts";
import { shippedFile } from "../src/system/package-root.ts";

type Schema = z.core.JSONSchema.JSONSchema;

export const API_DOCS = shippedFile("docs", "api.md");
const MARKER = "<!-- `npm run api-docs` writes everything below this line from the command table. -->";
const SECTIONS: Readonly<Record<Who, string>> = {
  host: "Commands for the host",
  seat: "Commands for the host, or for a phone's own seat",
  phone: "Commands for phones",
};

function range(least: number | undefined, most: number | undefined): string {
  const [from, to] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? null : bound.toLocaleString("en"),
  );
  if (from && to) return from === to ? from : `${from} to ${to}`;
  return from ? `${from} or more` : to ? `up to ${to}` : "";
}

function isSchema(given: unknown): given is Schema {
  return typeof given === "object" && given !== null && !Array.isArray(given);
}

function kindOf(schema: Schema): string {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.map(kindOf).join(" or ");
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return values.map((value) => `\`${JSON.stringify(value)}\``).join(" or ");
  switch (schema.type) {
    case "boolean":
      return "true or false";
    case "integer":
    case "number": {
      const noun = schema.type === "integer" ? "whole number" : "number";
      return [noun, range(schema.minimum, schema.maximum)].filter(Boolean).join(", ");
    }
    case "string":
      return schema.maxLength ? `text, ${range(schema.minLength, schema.maxLength)} characters` : "text";
    case "array": {
      const count = range(schema.minItems, schema.maxItems);
      return `list${count && ` of ${count}`}, each ${isSchema(schema.items) ? kindOf(schema.items) : "anything"}`;
    }
    default:
      return String(schema.type ?? "anything");
  }
}

/** A row for each field, and for each field within it, such as `players[].name`. */
function fieldRows(schema: Schema, path: string): string[] {
  if (isSchema(schema.items)) return fieldRows(schema.items, `${path}[]`);
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return [...new Set(options.flatMap((option) => fieldRows(option, path)))];
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    if (!isSchema(field)) return [];
    const name = path ? `${path}.${key}` : key;
    const leftOut = field.default === undefined ? "optional" : `\`${JSON.stringify(field.default)}\``;
    const cells = [`\`${name}\``, kindOf(field), schema.required?.includes(key) ? "required" : leftOut];
    const row = [...cells, field.description ?? ""].map((cell) => cell.replaceAll("|", "\\|"));
    return [`| ${row.join(" | ")} |`, ...fieldRows(field, name)];
  });
}

function entry(name: string, { summary, args }: CommandSpec): string {
  const rows = fieldRows(z.toJSONSchema(args, { io: "input", unrepresentable: "any" }), "");
  const table =
    rows.length > 0 ? ["", "| Field | Value | Default | Note |", "|---|---|---|---|", ...rows] : [];
  return [`### \`${name}\``, "", summary, ...table].join("\n");
}

/** The page with its reference written anew. What stands above the marker is kept. */
export function withReference(page: string, table: CommandTable = commands): string {
  const sections = Object.entries(SECTIONS).flatMap(([who, title]) => {
    const listed = Object.entries(table).filter(([, spec]) => spec.who === who);
    const index = listed.map(([name]) => `[${name}](#${name})`).join(", ");
    return [`## ${title}`, index, ...listed.map(([name, spec]) => entry(name, spec))];
  });
  return `${page.split(MARKER)[0]}${[MARKER, ...sections].join("\n\n")}\n`;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href)
  writeFileSync(API_DOCS, withReference(readFileSync(API_DOCS, "utf8")));
