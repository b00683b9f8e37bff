import type { phonesTabWords as english } from "../../en/host/phones-tab.ts";
import { number, plural } from "../grammar.ts";

export const phonesTabWords: typeof english = {
  howToJoin: "Comment rejoindre",
  scanOrType:
    "Les joueurs scannent ce code, que le tableau montre aussi, ou tapent l’adresse et le code de la partie.",
  joinCode: "Code de la partie",
  network: "Le réseau des téléphones",
  addressOn: (address, adapter) => `${address} (${adapter})`,

  waiting: (count) => (count === 0 ? "En attente" : `En attente (${count})`),
  nobodyWaiting: "Personne n’attend. Le nom d’un nouveau téléphone apparaît ici pour que vous l’acceptiez.",
  seatedAtOnce: "Le mode automatique est actif, les téléphones entrent donc sans accord.",
  showNames: "Montrer les noms (la salle les verra aussi)",
  unseenHelp:
    "La salle voit cet écran, les noms sont donc cachés. Pour les lire d’abord, ouvrez la console sur un second appareil.",
  unseen: (place) => `Téléphone ${place} dans la file`,
  seatUnnamed: "Accepter sans nom",
  asksNow: (name) => `Il demande maintenant \u2068${name}\u2069. Utiliser ce nom`,
  name: "Nom",
  seat: "Place",
  seatOf: (name) => `Place pour \u2068${name}\u2069`,
  seatNamed: (seat, name) => `${seat} · \u2068${name}\u2069`,
  approve: "Accepter",
  approveAll: (count) => `Accepter les ${count}`,
  refuse: "Refuser",

  seats: "Places",
  teamHelp:
    "Les téléphones d’une même place forment une équipe : chacun peut buzzer, et la majorité choisit. Le temps affiché est l’aller-retour d’un téléphone.",
  noPhones: "Aucun téléphone",
  computer: "Un ordi joue à cette place.",
  connected: "Connecté",
  offline: "Hors ligne",
  roundTrip: (ms) => `${number(ms)} ms`,
  slow: "Lent",
  slowHelp: "Un téléphone lent peut perdre un buzz serré. Rapprochez-le du Wi-Fi.",
  noSuchSeat:
    "La prochaine partie n’a pas cette place. Déplacez ces téléphones, sinon ils attendront de nouveau.",
  rename: "Renommer",
  renameNamed: (name) => `Renommer \u2068${name}\u2069`,
  remove: "Retirer",
  removeNamed: (name) => `Retirer \u2068${name}\u2069`,
  freeSeat: (seat) => `Libérer la place ${seat}`,
  freeAll: "Tout libérer",
  confirmFree: (phones) => plural(phones, "Retirer # téléphone", "Retirer # téléphones"),
  keep: "Garder",
};
