import type { refusalWords as english } from "../../en/host/refusal.ts";

export const refusalWords: typeof english = {
  notNow: () => "cela n’a pas sa place à cette étape de la partie",
  isThisWindow: () => "la partie a avancé depuis",
  isASeat: (seat) => `il n’y a pas de place ${seat}`,
  isStillIn: (seat) => `la place ${seat} est hors jeu`,
  isTheBuzzer: (seat) => `la place ${seat} n’a pas buzzé en premier`,
  verdictFits: () => "donnez la réponse du joueur, avec un verdict qui ne contredit pas la question",
  hasVerdict: () => "il n’y a pas de réponse à juger",
  hasYetToPick: (seat) => `la place ${seat} a déjà buzzé ou choisi`,
  isAChoice: () => "ce choix n’existe pas",
  hasTheTurn: (seat) => `ce n’est pas le tour de la place ${seat}`,
  holdsNoPassedSpins: (seat) => `la place ${seat} a des lancers reçus et ne peut pas passer`,
  receiverIsClear: () =>
    "les lancers vont à l’adversaire en jeu qui a le meilleur score, et en cas d’égalité il faut en désigner un",
  isLastPlayerLeft: () => "seul le dernier joueur en jeu peut s’arrêter",
  squareIsOnOffer: () => "ce déplacement n’atteint pas cette case",
  correctionIsPossible: () => "un joueur hors jeu n’a ni score ni lancers, et quelqu’un doit rester en jeu",
  leavesTheQuestionIntact: () => "terminez cette question avant d’éliminer ou de ramener un joueur",
  givesNoPassedSpins: () => "les lancers reçus n’existent qu’au tableau",
  givesNoEarnedSpins: () => "la partie est finie ; annulez sa dernière étape pour donner un lancer",
  trimIsPossible: () =>
    "une coupe ne peut que retirer, et seulement des questions à venir ; ses lancers demandent un nombre par place",
};
