import type { voiceWords as english } from "../../en/room/voice.ts";
import { and } from "../grammar.ts";

export const voiceWords: typeof english = {
  espeak: "fr",
  sayable: (line) =>
    line
      .replace(/(?<=\d)\u202f(?=\d)/g, "")
      .replace(/(?<=\d)\s\$/g, " dollars")
      .replaceAll(" + un lancer", " et un lancer")
      .replaceAll("Whammy", "Ouami"),
  welcome: (names) => `En jeu : ${and(names)}.`,
  pick: (names) => `${and(names)}, il faut choisir.`,
  option: (place, text) => `${place} : ${text}.`,
  spinOrPass: "Tu tentes, ou tu passes ?",
  spinOrStop: "Tu tentes, ou tu t’arrêtes et tu gagnes ?",
  passTo: (name) => `Passer à ${name}.`,
  cash: "L’argent.",
  loseWhammy: "Une marque de Whammy en moins.",
  missing:
    "--speak a besoin du programme espeak-ng, qui est introuvable. Sous Debian ou sur un Raspberry Pi, lancez `sudo apt install espeak-ng`. Sous macOS, lancez `brew install espeak-ng`. Sous Windows, installez-le depuis github.com/espeak-ng/espeak-ng/releases et ajoutez son dossier au PATH.",
  failed: (cause) =>
    `espeak-ng n’a pas pu parler (${cause}). La partie continue sans voix. Vérifiez le son avec \`espeak-ng bonjour\`.`,
};
