import type { voiceWords as english } from "../../en/room/voice.ts";
import { and } from "../grammar.ts";

export const voiceWords: typeof english = {
  espeak: "de",
  sayable: (line) =>
    line
      .replace(/(?<=\d)\s\$/g, " Dollar")
      .replaceAll(" + ein Dreh", " und ein Dreh")
      .replaceAll("Whamm", "Wämm"),
  welcome: (names) => `Heute dabei: ${and(names)}.`,
  pick: (names) => `${and(names)}, bitte wählen.`,
  option: (place, text) => `${place}: ${text}.`,
  spinOrPass: "Drehen oder abgeben?",
  spinOrStop: "Drehen, oder aufhören und gewinnen?",
  passTo: (name) => `An ${name} abgeben.`,
  cash: "Das Geld.",
  loseWhammy: "Einmal Whammy weniger.",
  missing:
    "--speak braucht das Programm espeak-ng, das nicht gefunden wurde. Unter Debian oder auf einem Raspberry Pi hilft `sudo apt install espeak-ng`, unter macOS `brew install espeak-ng`. Unter Windows installiere es von github.com/espeak-ng/espeak-ng/releases und nimm seinen Ordner in den PATH auf.",
  failed: (cause) =>
    `espeak-ng konnte nicht sprechen (${cause}). Das Spiel geht ohne Stimme weiter. Prüf den Ton mit \`espeak-ng hallo\`.`,
};
