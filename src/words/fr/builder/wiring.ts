import type { wiringWords as english } from "../../en/builder/wiring.ts";
import { and, number, percent } from "../grammar.ts";

export const wiringWords: typeof english = {
  notOnAnUno: (pins) =>
    `Un Uno ou un Nano ne peut pas utiliser ${and(pins)}. Il faut une carte plus grande, avec le micrologiciel de node-pixel, moins précis.`,
  mixedBuzzers:
    "Seuls certains buzzers sont normalement fermés. Un tel contact s’ouvre plus tôt que les autres ne se ferment, ce qui avantage sa place. Câblez-les tous pareil.",
  buttonOnD13:
    "D13 pilote aussi la LED de la carte, qui contrarie la résistance de tirage : son bouton peut sembler coincé, ou réagir aux parasites. Prenez une autre broche.",
  beyondUsb: (leds, brightness, milliamps, usbPercent) =>
    `${leds} LED à ${percent(brightness / 100)} peuvent tirer ${number(milliamps)} mA, plus que l’USB n’en donne. Donnez à l’anneau sa propre alimentation 5 V, ou réglez brightness à ${usbPercent}.`,
  effectOnD13:
    "D13 clignote à chaque démarrage de la carte, et déclencherait son effet. Prenez une autre broche.",
  displaysBeyondUsb: (milliamps) =>
    `Les afficheurs peuvent tirer ${number(milliamps)} mA, ce qui laisse trop peu d’USB à l’anneau. Donnez aux deux leur propre alimentation 5 V, ou baissez scores.brightness.`,
  notSpare: (pin, spare) =>
    `${pin} n’est pas une broche libre. Le fichier de montage ${spare.length > 0 ? `laisse ${and(spare)}` : "n’en laisse aucune"}.`,
  cannotSave: (path, cause) =>
    `Impossible d’enregistrer le fichier de montage ${path} : ${cause}. Choisissez un dossier où vous pouvez écrire.`,
};
