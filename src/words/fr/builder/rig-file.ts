import type { rigFileWords as english } from "../../en/builder/rig-file.ts";
import { and, or, plural } from "../grammar.ts";

export const rigFileWords: typeof english = {
  cannotRead: (path, cause) =>
    `Impossible de lire le fichier de montage ${path} : ${cause}. Vérifiez son nom et ses droits.`,
  notToml: (file, line, cause) =>
    `${file}, ligne ${line} : ${cause}. Écrivez chaque réglage une fois, comme pin = "D6", avec des guillemets droits.`,
  newer: (file, version) =>
    `${file} est un fichier de montage en version ${version}, d’un bigboard plus récent. Mettez bigboard à jour.`,
  wrongSetting: (file, line, setting, complaint) =>
    `${file}${line ? `, ligne ${line}` : ""} : ${setting} ${complaint}.`,
  notAPin: 'doit être une broche telle que marquée sur la carte, entre guillemets, comme "D6" ou "A0"',
  usbPin: "ne peut pas être D0 ni D1, qui portent la liaison USB",
  notPins: 'doit être une liste de broches, comme ["D2"]',
  perSeat: (most) => `doit lister une broche par place, de 1 à ${most}, comme ["D2", "D3", "D4"]`,
  stopsPerSeat: (pins, seats) =>
    `a ${plural(pins, "# broche", "# broches")}, mais buttons.buzzers en a ${seats}. Listez-en une par place : avec celle du buzzer, un bouton sert aux deux`,
  lampsPerSeat: (pins, seats) =>
    `a ${plural(pins, "# broche", "# broches")}, mais buttons.buzzers en a ${seats}. Listez-en une par place, ou écrivez [] s’il n’y a pas de lampes`,
  notTrueOrFalse: "doit être true ou false",
  notSeconds: (least, most) => `doit être un nombre de secondes de ${least} à ${most}`,
  notEffects: "doit s’écrire [[effects]], entre doubles crochets, une fois par effet",
  notATimerPin: (pins) => `doit être ${or(pins)}, les seules à faire un son sans retarder les boutons`,
  mixedLevels: (pin) => `diffère entre les effets sur ${pin}. Donnez-leur la même valeur`,
  notVersion: (version) => `doit être ${version}`,
  notBetween: (least, most) => `doit être un entier de ${least} à ${most}`,
  notOneOf: (choices) => `doit être ${or(choices.map((each) => `"${each}"`))}`,
  unknown: (settings) => `n’est pas un réglage ici. Les réglages sont ${and(settings)}`,
  notASection: "doit être une section, avec son nom entre crochets",
  perSquare: (squares) => `doit contenir ${squares} listes de LED, une par case, comme [[1, 2], [3, 4], ...]`,
  emptySquare: "demande au moins une LED",
  firstBeyond: (first, leds) => `vaut ${first}, mais l’anneau a ${leds} LED. Baissez-le, ou augmentez leds`,
  tooFewLeds: (needed, leds) => `demande ${needed} LED, mais l’anneau en a ${leds}. Augmentez leds`,
  ledBeyond: (led, leds) => `cite la LED ${led}, mais l’anneau en a ${leds}. Corrigez, ou augmentez leds`,
  ledTwice: (led) => `cite deux fois la LED ${led}. Donnez chaque LED à une seule case`,
  gap: (square) => `a un trou dans la case ${square}. Listez des LED qui se suivent`,
  pinTaken: (pin, later, first) =>
    `prévoit ${pin} pour ${later}, mais ${first} l’utilise déjà. Déplacez l’un des deux`,
  uses: {
    ring: "l’anneau",
    buzzer: (seat) => `le buzzer de la place ${seat}`,
    stop: (seat) => `le bouton stop de la place ${seat}`,
    lamp: (seat) => `la lampe de la place ${seat}`,
    piezo: "le piézo",
    data: "le DIN des afficheurs",
    load: "le CS des afficheurs",
    clock: "le CLK des afficheurs",
    effect: "un effet",
  },
  noButton: (pin) => `cite ${pin}, qui n’a pas de bouton. Retirez-la`,
  comments: {
    top: "Le câblage de ce montage bigboard. Un réglage absent a sa valeur par défaut.",
    firstLed: "Les LED comptent depuis 1, à l’entrée du fil de données. La case 1 commence à celle-ci.",
    brightness: "En pourcentage.",
    squares: "Les cases sont réparties également sur les LED, sauf si vous réglez l’un de ces deux.",
    square: (square) => `case ${square}`,
    faces: "Si un lancer montre les Whammys en rouge. Par défaut, une partie sans questions le fait.",
    scores: "Une chaîne de modules MAX7219, depuis la place 1 : les broches de DIN, CS et CLK.",
    scoresBrightness: "De 1 à 16.",
    buttons: "Une à six places. Avec la même broche dans les deux listes, un bouton sert aux deux.",
  },
};
