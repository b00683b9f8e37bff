/** Needs the host key. `GET` gives the show's file, `POST PATH/check` previews one, and `POST PATH/import` takes it in. */
export const SHOW_FILE_PATH = "/api/show-file";
export const SHOW_FILE_ENDING = ".bigboard";

/** Zipped or not. A file is held in memory while it is checked. */
export const MAX_SHOW_FILE_MB = 500;
export const MAX_SHOW_FILE_BYTES = MAX_SHOW_FILE_MB * 1024 * 1024;

export interface ShowChange {
  /** What is `kept` differs from the file's, and cannot be replaced just now. */
  readonly action: "new" | "replace" | "same" | "kept";
  readonly what: string;
  /** What it replaces, if that has another description. */
  readonly before: string | null;
  readonly note: string | null;
}

/** What importing a show file would do, or has done. */
export interface ImportPreview {
  readonly changes: readonly ShowChange[];
  /** Given back as `?replace=`, it agrees to these replacements and no others. Null when there is none. */
  readonly replace: string | null;
}

/** Each rejects with a `UserError`, and has then changed nothing. */
export interface ShowFileAccess {
  export(): Promise<Uint8Array>;
  check(bytes: Uint8Array): Promise<ImportPreview>;
  import(bytes: Uint8Array, replace: string | null): Promise<ImportPreview>;
}
