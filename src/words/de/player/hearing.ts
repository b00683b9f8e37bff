import type { hearingWords as english } from "../../en/player/hearing.ts";

export const hearingWords: typeof english = {
  commands: {
    help: ["help", "hilfe"],
    score: ["score", "stand"],
    join: ["join", "mit", "mitspielen"],
    start: ["start", "los"],
    leave: ["leave", "raus"],
    buzz: ["buzz", "buzzer"],
    answer: ["answer", "antwort"],
    pick: ["pick", "wahl"],
    spin: ["spin", "press", "dreh", "drehen"],
    pass: ["pass", "abgeben"],
    walk: ["walk", "aufhören", "aufhoeren"],
  },
  stop: /(?<!\p{L})(?:(?:s+[ .-]?t+[ .-]?[oa0]+h*[ .-]?p+)+|ha+lt(?=\s*(?:!|$)))(?!\p{L})/iu,
  aroundAPick:
    /^(?:(?:ich (?:sage?|denke?|glaube?|nehme?|wähle|tippe(?: auf)?)|es ist|vielleicht|nummer|nr\.|antwort|die)[\s,:]+)+|[\s,]+(?:bitte|(?:glaube?|denke?) ich)[.!?]*$/gi,
  passTo: /^(?:an|to)\s+/i,
  rewards: { cash: /^\s*(?:geld|cash)\b/i, "lose-whammy": /^\s*(?:whammy|weg|lose)\b/i },
};
