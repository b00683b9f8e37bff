import type { logWords as english } from "../../en/host/log.ts";

export const logWords: typeof english = {
  title: "Protokoll",
  empty: "Hier erscheint jede Frage und jeder Dreh.",
  question: (place, results) => `Frage ${place}: ${results || "keine Antworten"}`,
  outcomes: {
    "buzz-right": (name) => `${name} gebuzzert, richtig`,
    "buzz-wrong": (name) => `${name} gebuzzert, falsch`,
    "buzz-silent": (name) => `${name} gebuzzert, keine Antwort`,
    right: (name) => `${name} richtig`,
    wrong: (name) => `${name} falsch`,
  },
  order: (names) => `Reihenfolge: ${names}`,
  spin: (name, face, score) => `${name}: ${face}, jetzt ${score}`,
  lostWhammy: "1 Whammy weniger",
  pass: (name, spins, to) => `${name} gibt ${spins} an ${to} ab`,
  stop: (name) => `${name} hört auf`,
  correction: (name, changes) => `Korrektur für ${name}: ${changes}`,
  setTo: (field, value) => `${field} auf ${value}`,
  trim: "Das Spiel wurde gekürzt",
};
