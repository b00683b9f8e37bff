import type { sheetWords as english } from "../../en/author/sheet.ts";
import { or } from "../grammar.ts";

export const sheetWords: typeof english = {
  cannotRead: (path, cause) =>
    `${path} : impossible de lire cette feuille de match : ${cause}. Vérifiez le chemin et ses droits.`,
  tooLarge: "le fichier est bien trop gros pour cela",
  unnamedPrize: "Lot",

  unknownLine: (first) =>
    `aucune ligne ne commence par "${first}" ; utilisez rules, seats, players, position, question, order, spin, pass, stop, correct ou trim`,
  notWhole: (what, typed) => `${what} doit être un entier${typed === undefined ? "" : `, pas "${typed}"`}`,
  theSeat: "la place",
  theSeats: "le nombre de places",
  seatCount: (typed, most) => `une partie a de 1 à ${most} places, pas ${typed}`,
  prizeValue: "la valeur d’un lot",
  unknownKey: (typed, keys) =>
    `"${typed}" n’a rien à faire ici ; utilisez ${or(keys.map((key) => `${key}=`))}`,
  givenTwice: (key) => `${key} figure deux fois ; n’en gardez qu’un`,
  oneNumber: (key) => `indiquez un seul nombre pour ${key}=`,
  noSuchSeat: (seat, seats) => `il n’y a pas de place ${seat} ; utilisez ${or(seats)}`,
  oneEach: (what, seats) =>
    seats === 1
      ? `indiquez ${what} pour l’unique place`
      : `indiquez ${what} pour chacune des ${seats} places, ou donnez leur nombre dans une ligne seats`,
  oneWord: "un mot",
  oneName: "un nom, avec des virgules entre eux,",
  noSuchOutcome: (typed, outcomes) => `"${typed}" n’est pas un résultat ; utilisez ${or(outcomes)}`,
  noSuchFace: (typed) => `${typed} n’existe pas ; les cases vont de 1 à 18, et les faces de 1 à 3`,
  noLanding: "indiquez la case et sa face, comme dans : spin 1 4.2",
  afterSpin: (typed) =>
    `"${typed}" n’a rien à faire ici ; un lancer peut finir par cash, lose-whammy ou le "nom" d’un lot`,
  badPass: "écrivez une passe ainsi : pass 1, ou : pass 1 to 3",

  rulesFirst: "une feuille de match commence par ses règles, comme dans : rules tv",
  rulesAgain: "une feuille n’a qu’une ligne rules, la première ; retirez celle-ci",
  lateSeats: "le nombre de places se donne une fois, juste après la ligne rules ; remontez cette ligne",
  lateNames: "les noms se donnent une fois, avant le jeu ; remontez cette ligne",
  latePosition: "une position se donne une fois, avant le jeu ; remontez cette ligne",
  noSuchRound: (round) => `il n’y a pas de manche ${round} ; utilisez 1 ou 2`,
  outWithScore: (seat) => `la place ${seat} est hors jeu : donnez-lui 4 Whammys, sans score ni lancers`,
  gameOver: "la partie est déjà finie ; retirez cette ligne",
  questionFirst: (question, round) => `la question ${question} de la manche ${round} vient d’abord`,
  spinsFirst: (round) => `le tableau de la manche ${round} a commencé, et il reste des lancers à jouer`,
  noBuzzers: "ces règles n’ont pas de buzzers ; écrivez right, wrong ou - pour chaque place",
  twoBuzzes: "un seul joueur peut buzzer en premier ; ne gardez qu’un buzz",
  outAndAnswers: (seat) => `la place ${seat} est hors jeu ; écrivez - pour elle`,
  wrongOrder: (order) => `les règles n’autorisent pas cet ordre ; ${order.join(" ")} conviendrait`,

  isPrize: (face) => `${face} est un lot ; indiquez sa valeur, comme dans ${face}=1500`,
  noPrize: (face, value) => `${face} n’est pas un lot ; retirez =${value}`,
  isMove: (face) => `${face} est un déplacement ; indiquez la case atteinte`,
  noMove: (face) => `${face} n’est pas un déplacement ; indiquez-le seul`,
  movesElsewhere: (face, reached, typed) => `${face} mène la lumière à la case ${reached}, pas ${typed}`,
  needsPick: (seat) => `la place ${seat} a un Whammy, ajoutez donc le choix : cash ou lose-whammy`,
  noWhammy: (seat) => `la place ${seat} n’a pas de Whammy à effacer ; écrivez cash`,
  noPick: (reward) => `cette face n’offre pas de choix ; retirez "${reward}"`,
  soldOut: (shown, typed) => `une face de lot épuisé affiche ${shown}, pas ${typed}`,
};
