import type { voiceWords as english } from "../../en/room/voice.ts";
import { and, plural } from "../grammar.ts";

export const voiceWords: typeof english = {
  espeak: "es",
  sayable: (line) =>
    line
      .replace(/(?<=\d)\s\$/g, " dólares")
      .replaceAll(" + una tirada", " y una tirada")
      .replaceAll("Whammy", "Guami"),
  welcome: (names) => `${plural(names.length, "Juega", "Juegan")} ${and(names)}.`,
  pick: (names) => `${and(names)}, a elegir.`,
  option: (place, text) => `${place}: ${text}.`,
  spinOrPass: "¿Tiras o pasas?",
  spinOrStop: "¿Tiras, o te plantas y ganas?",
  passTo: (name) => `Pasar a ${name}.`,
  cash: "El dinero.",
  loseWhammy: "Una marca de Whammy menos.",
  missing:
    "--speak necesita el programa espeak-ng, que no se ha encontrado. En Debian o en una Raspberry Pi, ejecuta `sudo apt install espeak-ng`. En macOS, `brew install espeak-ng`. En Windows, instálalo desde github.com/espeak-ng/espeak-ng/releases y añade su carpeta al PATH.",
  failed: (cause) =>
    `espeak-ng no ha podido hablar (${cause}). La partida sigue sin voz. Comprueba el sonido con \`espeak-ng hola\`.`,
};
