import type { gameWords as english } from "../../en/host/game.ts";
import { plural } from "../grammar.ts";

export const gameWords: typeof english = {
  defaultName: (seat) => `Joueur ${seat}`,
  namesake: (name, seat) => `${name} (${seat})`,
  nameTaken: (name, seat) =>
    `À la place ${seat}, quelqu’un s’appelle déjà \u2068${name}\u2069. Ajoutez une initiale pour les distinguer.`,
  seatedTwice: "Cette personne a déjà une place dans cette partie.",
  noSuchSeat: (seat, seats) =>
    `Il n’y a pas de place ${seat} : la partie a ${plural(seats, "une place", "# places")}.`,
  refused: (why) => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  gameOver: "La partie est finie.",
  demoNames: ["Boulon", "Puce", "Pignon", "Pixel", "Bidule", "Relais"],
  demoWouldEndAGame:
    "Le dossier de données contient une partie inachevée. Terminez-la, ou donnez un autre dossier à la démo avec --data.",
  seatCount: (most) => `une partie a de 1 à ${most} places`,
  noQuestions: "Cette partie n’a pas de questions.",
  noGame: "Aucune partie n’est en cours. Lancez-en une d’abord.",
  gameRunning: "Une partie est encore en cours. Terminez-la, ou confirmez son abandon.",
  paused: "La partie est en pause. Reprenez-la d’abord.",
  notPaused: "La partie n’est pas en pause.",
  stale: "La partie a avancé depuis.",
  nothingToUndo: "Il n’y a rien à annuler.",
  nothingToRedo: "Il n’y a rien à rétablir.",
  noSpareQuestion:
    "Il ne reste plus de question de rechange. Jouez celle-ci, et corrigez les lancers au besoin.",
  needsADecision: "Cette étape demande un verdict ou un choix, on ne peut pas simplement continuer.",
  nobodyAwaited: "Personne n’est attendu pour cela en ce moment.",
  notSpinning: "Ce joueur n’a pas de lancer à arrêter.",
  noSuchOption: (place) => `Il n’y a pas d’option ${place} en ce moment.`,
  answerNeedsWords: "Sans animateur pour l’entendre, une réponse doit être tapée ou choisie.",
  notInterrupted: "On ne peut saisir une case qu’après un lancer interrompu.",
  emptyBank:
    "Aucune question n’est en jeu. Ajoutez-en, ou complétez avec les questions fournies, en anglais.",
  noneMissed: "Il n’y a pas de question ratée à rejouer. Il faut une classe qui a joué, et qui en a raté.",
  practiceBusy: "Un chrono tourne. Mettez la partie en pause pour faire un essai.",
  unknownCommand: (name) => `La commande « ${name} » n’existe pas. docs/api.md en donne la liste.`,
  badCommand: (name, cause) => `La commande « ${name} » n’a pas été comprise : ${cause}.`,
  hostOnly: "Seul l’animateur peut faire cela. Il faut sa clé.",
  ownSeatOnly: "Chacun ne joue que pour sa place.",
  phoneOnly: "Seul un téléphone peut faire cela.",
};
