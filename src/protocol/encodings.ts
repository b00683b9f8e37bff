/** What editors in English, Spanish, German and French save text as. */
export const WESTERN_ENCODINGS = [
  "ascii",
  "utf-8",
  "utf-16",
  "utf-16le",
  "utf-16be",
  "windows-1252",
] as const;

/** Those that a question file is told from, and that its preview offers. */
export const ENCODINGS = [
  ...WESTERN_ENCODINGS,
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "cp932",
  "cp949",
  "gb18030",
  "big5",
] as const;

/** The preview offers these too. Telling them from Windows-1252 goes wrong too often. */
export const RARE_ENCODINGS = ["macintosh", "cp850", "windows-1255", "windows-1256", "windows-1257"] as const;
