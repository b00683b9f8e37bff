import type { flashWords as english } from "../../en/builder/flash.ts";
import { and, number } from "../grammar.ts";

export const flashWords: typeof english = {
  several: (paths) =>
    `Plusieurs cartes sont branchées : ${and(paths)}. Désignez-en une, comme dans --rig ${paths[0]}.`,
  noAvrdude: (install, sketch) =>
    `avrdude n’est pas installé. Obtenez-le avec \`${install}\`. Ou ouvrez ${sketch} dans l’IDE Arduino et cliquez sur Téléverser : il ne demande aucune bibliothèque.`,
  cannotRun: (program, cause) => `Impossible de lancer ${program} : ${cause}. Réinstallez avrdude.`,
  waiting: (port) => `On attend qu’un autre bigboard libère ${port}...`,
  inPlay: (port) =>
    `Rien n’a été écrit, car un autre bigboard utilise ${port}. Cliquez sur Flasher dans l’onglet Atelier de sa console, ou arrêtez-le et recommencez.`,
  confirm: (port) => `Cela remplace le croquis sur ${port} par le micrologiciel de bigboard. Continuer ?`,
  yesOrNo: "[o/N]",
  yes: /^\s*(?:o(?:ui)?|y(?:es)?)\s*$/i,
  declined: "Rien n’a été écrit. Répondez o, ou ajoutez --yes, pour continuer.",
  writing: (baud) => `Écriture à ${number(baud)} bauds...`,
  otherSpeed: "Aucun chargeur d’amorçage ne répond à cette vitesse.",
  noBootloader: (port) =>
    `Rien n’a été écrit sur ${port}. Vérifiez que c’est un Uno R3 ou un Nano classique, sans fil sur D0, D1 ni RESET. Si oui, réessayez en appuyant sur son bouton de réinitialisation au début de l’écriture.`,
  otherChip: (port) =>
    `La puce sur ${port} n’est pas un ATmega328P, rien n’a donc été écrit. Le micrologiciel de bigboard demande un Uno R3 ou un Nano classique. Les autres cartes peuvent utiliser celui de node-pixel.`,
  is328pb:
    "La puce est un ATmega328PB. Le même micrologiciel devrait marcher et va être écrit, mais bigboard n’y a jamais été essayé.",
  failed: (port, said) =>
    `L’écriture sur ${port} a échoué (${said ?? "arrêt prématuré"}). La cause probable est un mauvais câble ou une alimentation faible. Débranchez les LED, changez de câble, et flashez à nouveau. Le chargeur d’amorçage est intact.`,
  written: "Écrit et vérifié. On attend que la carte réponde...",
  noHello: (port) =>
    `Le micrologiciel est sur ${port}, mais ne répond pas. Débranchez la carte, rebranchez-la et lancez \`bigboard doctor\`.`,
  listeningSlower: "Pas de réponse. Écoute à des vitesses plus basses...",
  quarterSpeed: (port) =>
    `La carte sur ${port} tourne au quart de sa vitesse. Sa puce est presque sûrement un LGT8F328P, vendu dans des clones de Nano à la place d’un ATmega328P. Prenez une carte dont la puce est marquée MEGA328P.`,
  halfSpeed: (port) =>
    `La carte sur ${port} tourne à 8 MHz, comme les cartes en 3,3 V, ce qui est trop lent. Prenez un Uno R3 ou un Nano classique en 5 V.`,
  emulated: "L’Arduino émulé a toujours le micrologiciel fourni, il n’y a rien à flasher.",
  starting: "On reprend le port à la partie...",
  underWay: "La carte est déjà en train d’être flashée. Laissez-la branchée, et attendez.",
  doneAtBench: "La carte a maintenant le micrologiciel de bigboard. Vérifiez ensuite le câblage.",
  done: (port, version) =>
    `La carte sur ${port} a le micrologiciel de bigboard (${version}). Vérifiez ensuite le câblage avec \`bigboard doctor\`.`,
};
