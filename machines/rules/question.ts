export interface Question {
  readonly question: string;
  readonly answer: string;
  /** At least one. None equals the answer or another. A true-or-false question has exactly one. */
  readonly wrong: readonly string[];
  readonly category?: string;
  /** Other answers that are right when typed. They are never listed as choices. */
  readonly accepted?: readonly string[];
  /** The id of a stored picture. */
  readonly picture?: string;
  /** The id of a stored clip. */
  readonly audio?: string;
}

/** Two answers are the same choice when they differ only in letter case or spacing. */
export function choiceKey(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}
