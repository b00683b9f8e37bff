import type { logWords as english } from "../../en/host/log.ts";

export const logWords: typeof english = {
  title: "Registro",
  empty: "Aquí aparecerá cada pregunta y cada tirada.",
  question: (place, results) => `Pregunta ${place}: ${results || "sin respuestas"}`,
  outcomes: {
    "buzz-right": (name) => `${name} pulsa y acierta`,
    "buzz-wrong": (name) => `${name} pulsa y falla`,
    "buzz-silent": (name) => `${name} pulsa y no responde`,
    right: (name) => `${name} acierta`,
    wrong: (name) => `${name} falla`,
  },
  order: (names) => `Orden de juego: ${names}`,
  spin: (name, face, score) => `${name}: ${face}, ahora ${score}`,
  lostWhammy: "1 Whammy menos",
  pass: (name, spins, to) => `${name} pasa ${spins} a ${to}`,
  stop: (name) => `${name} se planta`,
  correction: (name, changes) => `Corrección para ${name}: ${changes}`,
  setTo: (field, value) => `${field} a ${value}`,
  trim: "La partida se ha acortado",
};
