/** The game's log. */
export const logWords = {
  title: "Log",
  empty: "Each question and spin will be listed here.",
  question: (number: number, results: string): string => `Question ${number}: ${results || "no answers"}`,
  outcomes: {
    "buzz-right": (name: string): string => `${name} buzzed, right`,
    "buzz-wrong": (name: string): string => `${name} buzzed, wrong`,
    "buzz-silent": (name: string): string => `${name} buzzed, no answer`,
    right: (name: string): string => `${name} right`,
    wrong: (name: string): string => `${name} wrong`,
  },
  order: (names: string): string => `Order of play: ${names}`,
  spin: (name: string, face: string, score: string): string => `${name}: ${face}, now ${score}`,
  lostWhammy: "lost a Whammy",
  pass: (name: string, spins: string, to: string): string => `${name} passed ${spins} to ${to}`,
  stop: (name: string): string => `${name} stopped`,
  correction: (name: string, changes: string): string => `Correction for ${name}: ${changes}`,
  setTo: (field: string, value: string): string => `${field} set to ${value}`,
  trim: "The game was shortened",
};
