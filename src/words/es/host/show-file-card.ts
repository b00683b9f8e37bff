import type { showFileCardWords as english } from "../../en/host/show-file-card.ts";

export const showFileCardWords: typeof english = {
  heading: "Archivo del concurso",
  help: "Estilo, sonido, reglas, preguntas, inscritos y preparación en un archivo, para otro ordenador. Contiene las respuestas, pero nunca la clave ni una clase.",
  export: "Exportar",
  import: "Importar…",
  busy: "En curso…",
  exported: "El concurso se ha exportado.",
  imported: "El concurso se ha importado.",
  preview: (file) => `Lo que cambiaría ${file}`,
  actions: { new: "Nuevo", replace: "Sustituye", same: "Igual", kept: "Omitido" },
  nothingNew: "No contiene nada que importar.",
  copiesKept: "De todo lo sustituido queda una copia en la carpeta de datos.",
  confirm: "Importar",
  confirmReplacing: "Sustituir e importar",
  cancel: "Cancelar",
};
