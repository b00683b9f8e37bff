import type { hearingWords as english } from "../../en/player/hearing.ts";

export const hearingWords: typeof english = {
  commands: {
    help: ["help", "ayuda"],
    score: ["score", "marcador"],
    join: ["join", "jugar"],
    start: ["start", "empezar"],
    leave: ["leave", "salir"],
    buzz: ["buzz", "pulsar", "pulso"],
    answer: ["answer", "respuesta"],
    pick: ["pick", "elijo"],
    spin: ["spin", "press", "tirar", "tiro"],
    pass: ["pass", "pasar", "paso"],
    walk: ["walk", "plantarse", "planto"],
  },
  // "Para" is also "for", so it stops the light only as a line of its own.
  stop: /(?<!\p{L})(?:(?:s+[ .-]?t+[ .-]?[oa0]+h*[ .-]?p+)+|a+lto+)(?!\p{L})|^[\s¡]*(?:pa+ra+r?|ya+)[\s!]*$/iu,
  aroundAPick:
    /^(?:(?:(?:yo )?(?:digo|creo|elijo|pienso)(?: que)?|es|quiz[aá]s?|n[uú]mero|opci[oó]n|respuesta|la|el)[\s,:]+)+|[\s,]+(?:por favor|porfa|creo)[.!?]*$/gi,
  passTo: /^(?:a|to)\s+/i,
  rewards: { cash: /^\s*(?:dinero|cash)\b/i, "lose-whammy": /^\s*(?:whammy|quitar|lose)\b/i },
};
