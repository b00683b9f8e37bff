export const questionMediaWords = {
  add: { picture: "Add a picture", audio: "Add a clip" },
  remove: { picture: "Remove the picture", audio: "Remove the clip" },
  hint: { picture: "or drop or paste one", audio: "or drop one" },
  refused: (file: string, error: string): string => `${file}: ${error}`,
  missing: "Its file is missing or damaged",
  accepted: "Also accepted when typed, one on each line",
  alsoAccepted: (answers: readonly string[]): string => `Also accepted: ${answers.join("; ")}`,
  asShown: "(As it will show. Bad TeX stays as typed.)",
};
