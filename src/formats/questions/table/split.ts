import { CsvError, parse } from "csv-parse/sync";
import { checkRowCount, MAX_COLUMNS } from "../limits.ts";
import { Pile } from "../pile.ts";
import { lineBreaksIn, numberedLines } from "../text.ts";
import type { Row } from "./rows.ts";

type Add = (line: number, cells: readonly string[]) => void;

/** A pattern separates text that quotes nothing, such as Quizlet's. A string separates CSV. */
export function split(text: string, separator: string | RegExp): Pile<Row> {
  const rows = new Pile<Row>();
  const add: Add = (line, typed) => {
    const cells = typed.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
    const isBlankOrMarkdownRule = cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell));
    if (!isBlankOrMarkdownRule) checkRowCount(rows.push({ line, cells }));
  };
  if (typeof separator === "string" && text.includes('"')) splitCsv(Buffer.from(text), separator, add);
  else
    for (const [line, typed] of numberedLines(text))
      if (typed) add(line, typed.split(separator, MAX_COLUMNS));
  return rows;
}

/** Pasted cells and Quizlet's cards hold quotes that are not CSV's. Such a row must not swallow those below. */
function splitCsv(bytes: Buffer, delimiter: string, add: Add): void {
  const breaksIn = (cells: readonly string[]) => cells.reduce((sum, cell) => sum + lineBreaksIn(cell), 0);
  let [at, linesRead] = [0, 0];
  const passLine = () => {
    const start = at;
    at = bytes.indexOf("\n", at) + 1 || bytes.length;
    linesRead++;
    return bytes.toString("utf8", start, at);
  };
  while (at < bytes.length) {
    const [start, linesBefore] = [at, linesRead];
    const common = { delimiter, record_delimiter: "\n", relax_column_count: true };
    const isSound = unlessMalformed(() =>
      parse(bytes.subarray(start), {
        ...common,
        trim: true,
        skip_empty_lines: true,
        on_record(cells, read) {
          [at, linesRead] = [start + read.bytes, linesBefore + read.lines];
          add(linesRead - breaksIn(cells), cells);
          return null;
        },
      }),
    );
    if (isSound) return;
    while (bytes[at] === "\n".charCodeAt(0)) passLine();
    const [loose] =
      unlessMalformed(() => parse(bytes.subarray(at), { ...common, relax_quotes: true, to: 1 })) ?? [];
    const swallows = loose?.some((cell) => cell.startsWith('"') && cell.includes("\n"));
    const typed = passLine();
    if (!loose || swallows) add(linesRead, typed.split(delimiter, MAX_COLUMNS));
    else {
      add(linesRead, loose);
      for (let more = breaksIn(loose); more > 0; more--) passLine();
    }
  }
}

function unlessMalformed<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}
