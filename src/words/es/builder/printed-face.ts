import type { printedFaceWords as english } from "../../en/builder/printed-face.ts";

export const printedFaceWords: typeof english = {
  title: "Imprimir para una maqueta",
  hint: "Un frontal a tamaño real, para poner sobre los LED de una maqueta sin pantalla.",
  shape: "Forma",
  enclosure: "La caja, o una cuadrícula",
  ring: "Un anillo redondo",
  squareMm: "Lado de una casilla (mm)",
  ringMm: "Diámetro, de LED a LED (mm)",
  outOfRange: (least, most) => `Indica un tamaño de ${least} a ${most} mm.`,
  paper: "Papel",
  papers: { a4: "A4", letter: "Carta" },
  download: (page, pages) => (pages === 1 ? "Descargar el SVG" : `Descargar la página ${page}`),
  legend: "Pulsa para parar la luz. ¡Rojo es Whammy!",
  ruler: "Imprime al 100 %. Esta línea mide 50 mm.",
  tile: (row, column) => `Fila ${row}, columna ${column}. Corta por la línea de puntos.`,
  cannotPrint: (title, why) =>
    `«${title}» no se puede imprimir. ${why} Las reglas Maqueta ("prop") son un buen punto de partida.`,
  prize: (round, square, face) =>
    `En la ronda ${round}, la casilla ${square} tiene la cara "${face}", un premio que cambia durante la partida. Pon ahí dinero.`,
  twoThings: (round, square, first, second) =>
    `En la ronda ${round}, la casilla ${square} muestra "${first}" y también "${second}". Dale una sola cosa, con o sin Whammy.`,
  twoBoards: (square, first, second) =>
    `La casilla ${square} muestra "${first}" en la ronda 1 y "${second}" en la ronda 2. Da el mismo tablero a las dos rondas.`,
  notWritten: (path, cause) => `No se puede escribir ${path} (${cause}). Elige otra carpeta con --out.`,
};
