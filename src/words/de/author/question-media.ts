import type { questionMediaWords as english } from "../../en/author/question-media.ts";

export const questionMediaWords: typeof english = {
  add: { picture: "Bild hinzufügen", audio: "Ton hinzufügen" },
  remove: { picture: "Bild entfernen", audio: "Ton entfernen" },
  hint: { picture: "oder ablegen oder einfügen", audio: "oder ablegen" },
  refused: (file, error) => `${file}: ${error}`,
  missing: "Die Datei fehlt oder ist beschädigt",
  accepted: "Gilt getippt auch, eine Antwort pro Zeile",
  alsoAccepted: (answers) => `Gilt auch: ${answers.join("; ")}`,
  asShown: "(So erscheint es. Ungültiges TeX bleibt wie getippt.)",
};
