import type { rigCheckPageWords as english } from "../../en/builder/rig-check-page.ts";
import { decimal } from "../grammar.ts";

export const rigCheckPageWords: typeof english = {
  title: "Aufbau prüfen",
  about:
    "Die Werkbank testet LEDs, Lampen und Knöpfe einzeln, lernt ihre echte Verkabelung und speichert sie als Rig-Datei.",
  pauses: "Das Spiel wird pausiert. Fortsetzen schließt die Werkbank.",
  open: "Werkbank öffnen",
  flash: {
    title: "Firmware",
    about:
      "Ein neuer Uno R3 oder klassischer Nano braucht einmal die Firmware von bigboard. Das dauert etwa eine halbe Minute.",
    start: "Flashen",
    ask: "Das ersetzt den Sketch auf dem Arduino und pausiert ein Spiel. Lass die Platine bis zum Ende angeschlossen.",
    confirm: "Sketch ersetzen",
    cancel: "Abbrechen",
  },
  close: "Werkbank schließen",
  unsaved: "Noch nicht gespeichert",
  steps: "Schritte",
  stepNames: {
    board: "Arduino",
    colours: "Farben",
    ring: "Ring",
    leds: "Jede LED",
    lamps: "Lampen",
    buttons: "Knöpfe",
    extras: "Extras",
    save: "Speichern",
  },
  verdicts: { ok: "OK", warning: "Warnung", fault: "Fehler" },
  findings: "Bisher gefunden",
  next: "Weiter",
  pickLed: "Klick auf die LED, die an deinem Ring leuchtet.",
  position: (position) => `Position ${position}`,
  columns: { button: "Knopf", pin: "Pin", state: "Zustand", presses: "Gedrückt", bounce: "Prellen" },
  states: { unread: "Nicht gelesen", up: "Oben", down: "Unten", stuck: "Klemmt" },
  normallyClosed: (pin) => `${pin}, Öffner`,
  bounce: (ms) => `${decimal(ms, 1)} ms`,
};
