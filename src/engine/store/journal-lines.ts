import { crc32 } from "node:zlib";
import { z } from "zod";
import type { Entry, Header, SavedGame } from "../runner/journal.ts";
import { parseJson } from "./documents.ts";
import { entry2, header2, JOURNAL_FORMAT } from "./format-2.ts";

/** A line is JSON whose last key is the CRC-32 of all before it, so that a changed digit is seen as damage. */
function sealed(body: string): string {
  return `${body},"crc":${crc32(body)}}`;
}

function lineOf(content: object): string {
  return `${sealed(JSON.stringify(content).slice(0, -1))}\n`;
}

export function headerLine(header: Header): string {
  return lineOf({ format: JOURNAL_FORMAT, ...header });
}

/** The count jumps where a damaged journal is taken up again. The line says so, or it would pass for a lost one. */
export function entryLine(entry: Entry, seqBefore: number): string {
  const skipped = entry.seq - seqBefore - 1;
  return lineOf(skipped > 0 ? { ...entry, skipped } : entry);
}

/** Undefined when the line is not as it was written. */
export function unseal(line: string): unknown {
  const text = line.replace(/^\uFEFF|\r$/g, "");
  return text === sealed(text.slice(0, text.lastIndexOf(',"crc":'))) ? parseJson(text) : undefined;
}

export interface JournalText {
  /** Null when the first line cannot be read. */
  readonly game: SavedGame | null;
  /** The lines that `game` was read from. */
  readonly goodText: string;
  /** The first line, from 1, that is damaged. A torn last line is not damage: no screen ever showed it. */
  readonly damagedLine: number | null;
  /** It ends in the middle of a line. */
  readonly torn: boolean;
  /** At least the highest sequence number in the file, even where that cannot be read. */
  readonly seq: number;
}

/** `firstSeq` is the header's sequence number, which the file's name holds too. */
export function readJournal(text: string, firstSeq: number): JournalText {
  const lines = text.split("\n");
  const contents = lines.map(unseal);
  const header: Header | undefined = header2.safeParse(contents[0]).data;
  const entries: Entry[] = [];
  for (const content of contents.slice(1)) {
    const entry: Entry | undefined = entry2.safeParse(content).data;
    const last = entries.at(-1) ?? header;
    if (!entry || !last || entry.seq !== last.seq + 1 + skippedBefore(content)) break;
    entries.push(entry);
  }
  const good = header ? entries.length + 1 : 0;
  const damaged = good < lines.length - 1;
  const written = [...text.matchAll(/"seq":(\d{1,12}),"time"/g)].map(([, seq]) => Number(seq));
  const goodSeq = (entries.at(-1) ?? header)?.seq ?? firstSeq - 1;
  return {
    game: header ? { header, entries } : null,
    goodText: lines
      .slice(0, good)
      .map((line) => `${line}\n`)
      .join(""),
    damagedLine: damaged ? good + 1 : null,
    torn: lines.length > good && lines.at(-1) !== "",
    seq: damaged ? Math.max(goodSeq + lines.length - good, ...written) : goodSeq,
  };
}

function skippedBefore(content: unknown): number {
  return z.object({ skipped: z.int() }).safeParse(content).data?.skipped ?? 0;
}
