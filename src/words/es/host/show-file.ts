import type { showFileWords as english } from "../../en/host/show-file.ts";
import { questionCount } from "../author/question-count.ts";
import { number, plural } from "../grammar.ts";
import { showFileCardWords } from "./show-file-card.ts";

export const showFileWords: typeof english = {
  actions: showFileCardWords.actions,
  look: (title) => (title ? `El estilo y el sonido de «${title}»` : "El estilo y el sonido"),
  ruleset: (title) => `Las reglas «${title}»`,
  bank: (name, count) => `El banco «${name}», con ${questionCount(count)}`,
  inPlay: "Qué preguntas están en juego",
  roster: (count) =>
    count === 0
      ? "Una lista de inscritos vacía"
      : `La lista de inscritos, con ${plural(count, "# nombre", "# nombres")}`,
  setUp: "La preparación de la próxima partida",
  settings: "Los ajustes",
  outputs: "Las salidas del escenario",
  media: (count) => plural(count, "# imagen o audio", "# imágenes y audios"),
  heatsDrawn:
    "Aquí hay series sorteadas. Para usar la lista del archivo, borra el sorteo en la pestaña Torneo e importa de nuevo.",
  outputsOff: "Llegan desactivadas. Revisa en Ajustes sus direcciones para esta red, y actívalas allí.",

  refused: (why) => `${why} No se ha cambiado nada.`,
  cannotExport: (why) => `El concurso no se ha exportado. ${why}`,
  notAShow:
    "Esto no es un archivo de concurso. Elige uno creado con Exportar en la pestaña Estilo, o con «bigboard show export».",
  cutShort: "El archivo está dañado o incompleto. Cópialo o expórtalo de nuevo.",
  damaged: (path) =>
    `El archivo está dañado: su ${path} no está como se exportó. Cópialo o expórtalo de nuevo.`,
  lacks: (path) => `El archivo está dañado: le falta ${path}. Expórtalo de nuevo.`,
  newer: "El concurso viene de un bigboard más nuevo. Actualiza bigboard en este ordenador.",
  unknownPart: (path) =>
    `El archivo contiene ${path}, que este bigboard no toma de un concurso. Si lo creó un bigboard más nuevo, actualiza este.`,
  leavesFolder: (path) =>
    `El concurso tiene una ruta que podría salir de la carpeta de datos: ${path}. Cambia el nombre de ese archivo donde se creó y exporta de nuevo.`,
  tooLarge: (size, limit) =>
    `El concurso es demasiado grande: ${number(size)} MB o más, y el límite es de ${number(limit)} MB. Borra los bancos o la música que no necesite y exporta de nuevo.`,
  tooMuchText: (limit) =>
    `El concurso es demasiado grande: sus preguntas y reglas superan los ${number(limit)} MB. Borra los bancos que no necesite y exporta de nuevo.`,
  tooManyFiles: (limit) =>
    `El concurso es demasiado grande: tiene más de ${number(limit)} archivos. Borra los bancos que no necesite y exporta de nuevo.`,
  damagedHere: (path) =>
    `${path}, en la carpeta de datos, no se puede abrir. Repáralo o quítalo y prueba de nuevo.`,
  mediaGone: (media, namedBy) =>
    `${namedBy}, en la carpeta de datos, necesita ${media}, que falta o está dañado. Añade de nuevo ese archivo o quítalo del concurso.`,
  givenGone: (why) =>
    `Sus preguntas se dieron con --questions y ahora no se pueden leer. Repón el archivo, o arranca el juego y elige otras preguntas. ${why}`,

  notAgreed: "No se ha importado nada, porque sustituiría algo sin tu permiso. Vuelve a mirar los cambios.",
  cannotSave: (folder, cause) =>
    `No se puede guardar el concurso en ${folder}: ${cause}. No se ha cambiado nada. Libera espacio o permite la escritura y prueba de nuevo.`,
  unfinished: (folder, cause) =>
    `No se pudo terminar una importación en ${folder}: ${cause}. Libera espacio o permite la escritura y vuelve a arrancar bigboard, que la terminará.`,

  inUse: (folder) =>
    `Otro bigboard está usando ${folder}. Importa el archivo en la pestaña Estilo de su consola, o ciérralo primero.`,
  cannotRead: (file, cause) => `No se puede leer ${file}: ${cause}.`,
  cannotWrite: (file, cause) => `No se puede escribir ${file}: ${cause}.`,
  otherFile: (file) =>
    `${file} existe y no es un archivo de concurso, así que no se ha tocado. Indica otro nombre.`,
  exported: (file) => `El concurso está en ${file}, que contiene:`,
  wouldChange: (file, folder) => `De ${file} a ${folder}:`,
  askToReplace: "¿Sustituir esto? Se guarda una copia de cada cosa.",
  needsReplace: "No se ha cambiado nada. Para aceptar estas sustituciones, añade --replace.",
  dryRun: "No se ha cambiado nada, por --dry-run.",
  imported: "El concurso se ha importado.",
};
