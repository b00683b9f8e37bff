import type { hearingWords as english } from "../../en/player/hearing.ts";

export const hearingWords: typeof english = {
  commands: {
    help: ["help", "aide"],
    score: ["score"],
    join: ["join", "jouer"],
    start: ["start", "commencer"],
    leave: ["leave", "quitter"],
    buzz: ["buzz", "buzzer"],
    answer: ["answer", "réponse", "reponse"],
    pick: ["pick", "choix"],
    spin: ["spin", "press", "lancer", "tenter"],
    pass: ["pass", "passe", "passer"],
    walk: ["walk", "garder"],
  },
  stop: /(?<!\p{L})(?:(?:s+[ .-]?t+[ .-]?[oa0]+h*[ .-]?p+)+e?|arr[eê]+te)(?!\p{L})/iu,
  aroundAPick:
    /^(?:(?:je (?:dis|dirais|pense|crois|choisis|prends)(?: que)?|c['’]est|peut-[eê]tre|num[eé]ro|r[eé]ponse|l[ae])[\s,:]+)+|[\s,]+(?:stp|svp|je (?:pense|crois))[\s.!?]*$/gi,
  passTo: /^(?:à|a|to)\s+/i,
  rewards: { cash: /^\s*(?:argent|cash)\b/i, "lose-whammy": /^\s*(?:whammy|effacer?|lose)\b/i },
};
