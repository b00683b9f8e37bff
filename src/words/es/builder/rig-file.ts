import type { rigFileWords as english } from "../../en/builder/rig-file.ts";
import { and, or, plural } from "../grammar.ts";

export const rigFileWords: typeof english = {
  cannotRead: (path, cause) =>
    `No se puede leer el archivo de montaje ${path}: ${cause}. Revisa su nombre y sus permisos.`,
  notToml: (file, line, cause) =>
    `${file}, línea ${line}: ${cause}. Escribe cada ajuste una vez, como pin = "D6", con comillas rectas.`,
  newer: (file, version) =>
    `${file} es un archivo de montaje de la versión ${version}, de un bigboard más nuevo. Actualiza bigboard.`,
  wrongSetting: (file, line, setting, complaint) =>
    `${file}${line ? `, línea ${line}` : ""}: ${setting} ${complaint}.`,
  notAPin: 'debe ser un pin tal como figura en la placa, entre comillas, como "D6" o "A0"',
  usbPin: "no puede ser D0 ni D1, que llevan la conexión USB",
  notPins: 'debe ser una lista de pines, como ["D2"]',
  perSeat: (most) => `debe tener un pin por puesto, de 1 a ${most}, como ["D2", "D3", "D4"]`,
  stopsPerSeat: (pins, seats) =>
    `tiene ${plural(pins, "# pin", "# pines")}, pero buttons.buzzers tiene ${seats}. Pon uno por puesto: con el de su pulsador, un botón sirve para las dos cosas`,
  lampsPerSeat: (pins, seats) =>
    `tiene ${plural(pins, "# pin", "# pines")}, pero buttons.buzzers tiene ${seats}. Pon uno por puesto, o escribe [] si no hay lámparas`,
  notTrueOrFalse: "debe ser true o false",
  notSeconds: (least, most) => `debe ser un número de segundos de ${least} a ${most}`,
  notEffects: "debe escribirse [[effects]], entre corchetes dobles, una vez por efecto",
  notATimerPin: (pins) => `debe ser ${or(pins)}, los únicos que dan un tono sin retrasar los botones`,
  mixedLevels: (pin) => `difiere entre los efectos de ${pin}. Dales a todos el mismo valor`,
  notVersion: (version) => `debe ser ${version}`,
  notBetween: (least, most) => `debe ser un entero de ${least} a ${most}`,
  notOneOf: (choices) => `debe ser ${or(choices.map((each) => `"${each}"`))}`,
  unknown: (settings) => `no es un ajuste aquí. Los ajustes son ${and(settings)}`,
  notASection: "debe ser una sección, con su nombre entre corchetes",
  perSquare: (squares) => `debe tener ${squares} listas de LED, una por casilla, como [[1, 2], [3, 4], ...]`,
  emptySquare: "necesita al menos un LED",
  firstBeyond: (first, leds) => `es ${first}, pero el anillo tiene ${leds} LED. Bájalo o sube leds`,
  tooFewLeds: (needed, leds) => `necesita ${needed} LED, pero el anillo tiene ${leds}. Sube leds`,
  ledBeyond: (led, leds) => `nombra el LED ${led}, pero el anillo tiene ${leds}. Corrígelo o sube leds`,
  ledTwice: (led) => `nombra dos veces el LED ${led}. Da cada LED a una sola casilla`,
  gap: (square) => `tiene un hueco en la casilla ${square}. Pon LED que vayan seguidos`,
  pinTaken: (pin, later, first) =>
    `reserva ${pin} para ${later}, pero ya lo usa ${first}. Mueve uno de los dos`,
  uses: {
    ring: "el anillo",
    buzzer: (seat) => `el pulsador del puesto ${seat}`,
    stop: (seat) => `el botón de parar del puesto ${seat}`,
    lamp: (seat) => `la lámpara del puesto ${seat}`,
    piezo: "el piezo",
    data: "el DIN de los marcadores",
    load: "el CS de los marcadores",
    clock: "el CLK de los marcadores",
    effect: "un efecto",
  },
  noButton: (pin) => `nombra ${pin}, que no tiene botón. Quítalo`,
  comments: {
    top: "Cómo está cableado este montaje de bigboard. Un ajuste que falte tiene su valor por defecto.",
    firstLed: "Los LED cuentan desde 1, donde entra el cable de datos. La casilla 1 empieza en este.",
    brightness: "En porcentaje.",
    squares: "Las casillas se reparten por igual entre los LED, salvo que uses uno de estos dos.",
    square: (square) => `casilla ${square}`,
    faces: "Si una tirada muestra los Whammys en rojo. Si falta, lo hace una partida sin preguntas.",
    scores: "Una cadena de módulos MAX7219, desde el puesto 1: los pines de DIN, CS y CLK.",
    scoresBrightness: "De 1 a 16.",
    buttons: "De uno a seis puestos. Con el mismo pin en las dos listas, un botón sirve para todo.",
  },
};
