import type { stageWords as english } from "../../en/host/stage.ts";

export const stageWords: typeof english = {
  notAHost: (text) =>
    `« ${text} » n’est ni un nom ni une adresse IPv4. Indiquez par exemple wled.local ou 192.168.1.50, et le port à part.`,
  notAnAddress: (text) => `« ${text} » n’est pas une adresse IPv4. Indiquez par exemple 192.168.1.50.`,
  notAMessage: (text) =>
    `« ${text} » n’est pas un message OSC. Commencez par une barre oblique, comme dans /cue/12/start. Seuls {seat} et {amount} vont entre accolades.`,
  pastTheUniverse: (last, most) =>
    `Il faut des canaux jusqu’à ${last}, et un univers en a ${most}. Choisissez un premier canal plus bas, ou moins de LED par case.`,
  listedTwice: (place) => `${place} figure deux fois. Retirez-en un, ou désactivez-le.`,
  oscOutFlag: "Indiquez un nom ou une adresse IPv4 avec un port, comme 192.168.1.50:53000.",
  sacnFlag: 'Indiquez un nom ou une adresse IPv4, comme 192.168.1.50 ou wled.local:5568, ou "multicast".',
  noSuchOutput: "Cette sortie n’existe pas, ou elle est désactivée.",

  off: "Désactivé.",
  opening: "Recherche…",
  ready: "Prêt. Rien n’a encore été envoyé.",
  sending: "Envoi en cours. UDP n’accuse pas réception : vérifiez à l’autre bout.",
  slowName: (host) =>
    `Le nom ${host} tarde à être trouvé, rien ne lui est encore envoyé. Vérifiez son orthographe, ou indiquez son adresse.`,
  unknownName: (host) =>
    `Le nom ${host} est introuvable, rien ne lui est envoyé. Vérifiez son orthographe, ou indiquez son adresse.`,
  nobodyListens: (place) => `Rien n’écoute à ${place}. Démarrez le programme là-bas, ou vérifiez le port.`,
  cannotSend: (place, cause) =>
    `Rien ne peut être envoyé à ${place} (${cause}). Vérifiez l’adresse, et le réseau de cet ordinateur.`,

  listening: (port) => `À l’écoute sur le port UDP ${port}. Rien n’a encore été reçu.`,
  cannotListen: (port, cause) =>
    `Impossible d’écouter OSC sur le port ${port} (${cause}). Fermez le programme qui l’utilise, ou choisissez-en un autre.`,
  heard: (message) => `Dernier reçu : ${message}`,
  refused: (message, why) => `Dernier reçu : ${message}. Il a été refusé : ${why}`,
  notOsc: "Le dernier paquet était illisible. Envoyez de l’OSC avec des entiers, des flottants ou du texte.",
  ownCue:
    "bigboard envoie ses tops à son propre port OSC, et les ignore. Donnez un autre port à l’un des deux.",
  unknownAddress: "Cette adresse n’existe pas. docs/stage.md en donne la liste.",
  tooManyArguments: "Il a trop d’arguments.",
};
