import { Unreadable } from "./bank.ts";

const BYTES_PER_MB = 1024 * 1024;

const MAX_FILE_MB = 50;
export const MAX_FILE_BYTES = MAX_FILE_MB * BYTES_PER_MB;

/** A row costs far more memory than its bytes, so a file of tiny rows needs a limit of its own. */
const MAX_ROWS = 1_000_000;

/** With these, a file at the limits above takes under 600 MB in all: the worker, its buffers and what it found. */
export const READER_HEAP_MB = 270;
export const MAX_FINDINGS_CHARS = 200_000_000;

/** All the pictures and clips of a file, which are held in memory until it is saved. */
export const MAX_BANK_MEDIA_MB = 200;

/** Cells further right are not read: a stray one in Excel's last column would make every row huge. */
export const MAX_COLUMNS = 100;

export function checkSize(bytes: number, state: "saved" | "unzipped"): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const tooLarge = state === "saved" ? "tooLarge" : "tooLargeUnzipped";
  throw new Unreadable((words) => words.refusedFile[tooLarge](Math.ceil(bytes / BYTES_PER_MB), MAX_FILE_MB));
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS) throw new Unreadable((words) => words.refusedFile.tooManyRows);
}
