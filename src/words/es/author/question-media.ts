import type { questionMediaWords as english } from "../../en/author/question-media.ts";

export const questionMediaWords: typeof english = {
  add: { picture: "Añadir una imagen", audio: "Añadir un audio" },
  remove: { picture: "Quitar la imagen", audio: "Quitar el audio" },
  hint: { picture: "o suéltala o pégala", audio: "o suéltalo" },
  refused: (file, error) => `${file}: ${error}`,
  missing: "Su archivo falta o está dañado",
  accepted: "También valen al escribirlas, una por línea",
  alsoAccepted: (answers) => `También vale: ${answers.join("; ")}`,
  asShown: "(Así se verá. El TeX no válido queda como se escribió.)",
};
