import type { logWords as english } from "../../en/host/log.ts";

export const logWords: typeof english = {
  title: "Journal",
  empty: "Chaque question et chaque lancer s’afficheront ici.",
  question: (place, results) => `Question ${place} : ${results || "aucune réponse"}`,
  outcomes: {
    "buzz-right": (name) => `${name} (buzz, juste)`,
    "buzz-wrong": (name) => `${name} (buzz, faux)`,
    "buzz-silent": (name) => `${name} (buzz, sans réponse)`,
    right: (name) => `${name} (juste)`,
    wrong: (name) => `${name} (faux)`,
  },
  order: (names) => `Ordre de jeu : ${names}`,
  spin: (name, face, score) => `${name} : ${face}, total ${score}`,
  lostWhammy: "1 Whammy en moins",
  pass: (name, spins, to) => `${name} passe ${spins} à ${to}`,
  stop: (name) => `${name} s’arrête`,
  correction: (name, changes) => `Correction pour ${name} : ${changes}`,
  setTo: (field, value) => `${field} à ${value}`,
  trim: "La partie a été raccourcie",
};
