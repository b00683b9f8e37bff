import type { rulesetWords as english } from "../../en/author/ruleset.ts";
import { or } from "../grammar.ts";

export const rulesetWords: typeof english = {
  titles: {
    "Chat channel": "Canal de chat",
    Classroom: "En el aula",
    Prop: "Maqueta",
    "Quick game": "Partida rápida",
    "TV rules, 1983 board": "Reglas de TV, tablero de 1983",
    "TV rules, 1985 board": "Reglas de TV, tablero de 1985",
    "TV rules": "Reglas de TV",
    "Whole class": "Toda la clase",
  },
  noSuchRuleset: (name, names) =>
    `No existen las reglas «${name}». Elige entre ${names.join(", ")}, o un archivo .toml.`,
  cannotRead: (path, cause) =>
    `${path}: no se pueden leer estas reglas: ${cause}. Revisa la ruta y sus permisos.`,
  tooLarge: "el archivo es demasiado grande para eso",
  badToml: (path, line, cause) => `${path}, línea ${line}: ${cause}. Corrige esa línea.`,
  extendsItself: (path) =>
    `${path}, extends: estas reglas se extienden a sí mismas. Extiende otras, como "tv".`,
  item: (place) => `, elemento ${place}`,
  missing: 'falta. Añádelo, o escribe extends = "tv" al principio',
  unknownKeys: (keys) =>
    `aquí no existe el ajuste ${or(keys.map((key) => `"${key}"`))}. Revisa cómo está escrito y la [tabla] en la que está`,
  oneOf: (values) => `debe ser ${or(values.map((value) => `"${value}"`))}`,
  wholeNumber: (least, most) => `debe ser un entero de ${least} a ${most}`,
  text: (least, most) => `debe ser un texto de ${least} a ${most} caracteres`,
  unquoted: (cause) => `${cause}, sin comillas`,
  trueOrFalse: "debe ser true o false, sin comillas",
  list: "debe ser una lista, entre [corchetes]",
  table: "debe ser una tabla de ajustes",
  noFace: (typed, examples) => `"${typed}" no es una cara. Usa una como ${examples}`,
  threeFaces: "debe tener exactamente tres caras",
  noSpins: "nadie tendría tiradas. Da a esta ronda una pregunta, o tiradas, como en spins = 3",
  onePrize: "debe tener al menos un premio",
  chainedMove: (square) =>
    `un movimiento desde aquí puede llegar a la casilla ${square}, que también tiene uno. Cambia uno de los dos`,
  endless: (title, round) =>
    `«${title}» no se puede jugar: cada tirada de la ronda ${round} da otra, y la partida no acabaría nunca. Pon en ese tablero un Whammy, un premio o dinero a secas.`,
  uncountable: (title, faces) =>
    `«${title}» no se puede jugar: sus ${faces} caras Un 1 delante y Doble podrían llevar un marcador más allá de lo que se cuenta con exactitud. Cambia algunas.`,
  newer: "es de un bigboard más nuevo. Actualiza bigboard para abrirlo",
  nameShips: (name) => `Las reglas «${name}» vienen con bigboard. Cambia el nombre del archivo.`,
  notSaved: (name) => `«${name}» no está entre tus reglas guardadas.`,
  cannotWrite: (path, cause) =>
    `No se ha podido cambiar ${path}: ${cause}. Libera espacio o permite la escritura.`,
};
