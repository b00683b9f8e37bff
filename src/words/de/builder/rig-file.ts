import type { rigFileWords as english } from "../../en/builder/rig-file.ts";
import { and, or, plural } from "../grammar.ts";

export const rigFileWords: typeof english = {
  cannotRead: (path, cause) =>
    `Die Rig-Datei ${path} lässt sich nicht lesen: ${cause}. Prüf Namen und Rechte.`,
  notToml: (file, line, cause) =>
    `${file}, Zeile ${line}: ${cause}. Schreib jede Einstellung einmal, etwa pin = "D6", mit geraden Anführungszeichen.`,
  newer: (file, version) =>
    `${file} ist eine Rig-Datei der Version ${version}, von einem neueren bigboard. Aktualisiere bigboard.`,
  wrongSetting: (file, line, setting, complaint) =>
    `${file}${line ? `, Zeile ${line}` : ""}: ${setting} ${complaint}.`,
  notAPin: 'muss ein Pin sein, wie er auf der Platine steht, in Anführungszeichen, etwa "D6" oder "A0"',
  usbPin: "darf nicht D0 oder D1 sein, über die USB läuft",
  notPins: 'muss eine Liste von Pins sein, etwa ["D2"]',
  perSeat: (most) => `muss einen Pin pro Platz nennen, 1 bis ${most}, etwa ["D2", "D3", "D4"]`,
  stopsPerSeat: (pins, seats) =>
    `hat ${plural(pins, "# Pin", "# Pins")}, aber buttons.buzzers hat ${seats}. Nenne einen pro Platz: Mit dem Pin des Buzzers dient ein Knopf für beides`,
  lampsPerSeat: (pins, seats) =>
    `hat ${plural(pins, "# Pin", "# Pins")}, aber buttons.buzzers hat ${seats}. Nenne einen pro Platz oder schreib [] für keine Lampen`,
  notTrueOrFalse: "muss true oder false sein",
  notSeconds: (least, most) => `muss eine Sekundenzahl von ${least} bis ${most} sein`,
  notEffects: "muss als [[effects]] in doppelten eckigen Klammern stehen, einmal pro Effekt",
  notATimerPin: (pins) =>
    `muss ${or(pins)} sein, denn nur die erzeugen einen Ton, ohne die Knöpfe zu bremsen`,
  mixedLevels: (pin) => `ist bei den Effekten an ${pin} verschieden. Gib allen denselben Wert`,
  notVersion: (version) => `muss ${version} sein`,
  notBetween: (least, most) => `muss eine ganze Zahl von ${least} bis ${most} sein`,
  notOneOf: (choices) => `muss ${or(choices.map((each) => `"${each}"`))} sein`,
  unknown: (settings) => `ist hier keine Einstellung. Es gibt ${and(settings)}`,
  notASection: "muss ein Abschnitt sein, mit seinem Namen in eckigen Klammern",
  perSquare: (squares) =>
    `muss ${squares} Listen von LEDs enthalten, eine pro Feld, etwa [[1, 2], [3, 4], ...]`,
  emptySquare: "braucht mindestens eine LED",
  firstBeyond: (first, leds) =>
    `ist ${first}, aber der Ring hat ${leds} LEDs. Senk den Wert oder erhöhe leds`,
  tooFewLeds: (needed, leds) => `braucht ${needed} LEDs, aber der Ring hat ${leds}. Erhöhe leds`,
  ledBeyond: (led, leds) => `nennt LED ${led}, aber der Ring hat ${leds}. Korrigiere das oder erhöhe leds`,
  ledTwice: (led) => `nennt LED ${led} zweimal. Gib jede LED nur einem Feld`,
  gap: (square) => `hat eine Lücke in Feld ${square}. Nenne LEDs, die aufeinander folgen`,
  pinTaken: (pin, later, first) => `vergibt ${pin} doppelt: ${first} und ${later}. Steck eins davon um`,
  uses: {
    ring: "Ring",
    buzzer: (seat) => `Buzzer von Platz ${seat}`,
    stop: (seat) => `Stoppknopf von Platz ${seat}`,
    lamp: (seat) => `Lampe von Platz ${seat}`,
    piezo: "Piezo",
    data: "DIN der Anzeigen",
    load: "CS der Anzeigen",
    clock: "CLK der Anzeigen",
    effect: "ein Effekt",
  },
  noButton: (pin) => `nennt ${pin}, wo kein Knopf hängt. Entferne ihn`,
  comments: {
    top: "So ist dieser bigboard-Aufbau verkabelt. Was fehlt, hat seinen Standardwert.",
    firstLed: "LEDs zählen ab 1, wo das Datenkabel ankommt. Bei dieser beginnt Feld 1.",
    brightness: "In Prozent.",
    squares: "Die Felder verteilen sich gleichmäßig auf die LEDs, außer du setzt eins dieser beiden.",
    square: (square) => `Feld ${square}`,
    faces: "Ob ein Dreh die Whammys rot zeigt. Ohne Angabe tut das ein Spiel ohne Fragen.",
    scores: "Eine Kette von MAX7219-Modulen, ab Platz 1: die Pins von DIN, CS und CLK.",
    scoresBrightness: "Von 1 bis 16.",
    buttons: "Ein bis sechs Plätze. Derselbe Pin in beiden Listen gibt einem Platz einen Knopf für beides.",
  },
};
