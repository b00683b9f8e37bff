import type { heatsTabWords as english } from "../../en/host/heats-tab.ts";
import { number, plural } from "../grammar.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsTabWords: typeof english = {
  paste: "Collez la liste des inscrits",
  intro: "Plus de monde que de places ? On joue par séries, et les vainqueurs vont en finale.",
  names: "Les noms, un par ligne",
  useList: "Utiliser cette liste",
  pasteAnew: "Coller une autre liste",
  leftOut: (lines) => `Pris pour un titre, et ignoré : ${lines}`,
  roster: (count) => plural(count, "# personne", "# personnes"),
  rename: (name) => `Renommer ${named(name)}`,
  remove: (name) => `Retirer ${named(name)}`,
  newName: "Un autre nom",
  add: "Ajouter",

  plan: "Le plan",
  seats: "Places par série",
  finalSeats: "Places en finale",
  upTo: (count) => `Jusqu’à ${count}`,
  games: (count) => plural(count, "# partie à jouer", "# parties à jouer"),
  enoughQuestions: (needed, fresh) =>
    `Il y a assez de questions : il en faut ${number(needed)} pour la suite, et il en reste ${number(fresh)} d’inédites.`,
  tooFewQuestions: (needed, fresh) =>
    `Il faut ${number(needed)} questions pour la suite, et il ne reste que ${plural(fresh, "# inédite", "# inédites")} : certaines reviendraient. Ajoutez des questions, ou choisissez plus de places ou des règles plus courtes.`,
  finalPrizes: (count) => `Lots réservés à la finale (${count})`,
  draw: "Tirer les séries",
  drawAgain: "Tirer à nouveau",
  clear: "Effacer le tirage",
  confirmClear: "Effacer le tirage et ses résultats ? La liste reste, ainsi que les lots gagnés.",
  lateEntry: "Inscription tardive",
  lateEntryHelp: "Elle prend une place libre au premier tour où il reste une partie, ou joue un barrage.",

  setUp: "Préparer",
  running: "En cours",
  playNext: "Jouer ensuite",
  through: (isFinal) => (isFinal ? "Vainqueur" : "Qualifié"),
  noShow: "Noter absent",
  noShowNamed: (name) => `Noter absent : ${named(name)}`,
  isBack: "De retour",
  isBackNamed: (name) => `De retour : ${named(name)}`,
  again: {
    tie: "Égalité. Les ex æquo rejouent, sauf si vous tranchez ici.",
    "no-winner": "Personne n’a gagné. Tout le monde rejoue, sauf si vous tranchez ici.",
  },
  sendThrough: (name) => `${named(name)} gagne`,
  byLot: "Tirer au sort",
  undo: "Annuler",
  confirmUndo: (heat) =>
    `${heat} : annuler son dernier résultat ? Toutes les parties qui en découlent sont aussi supprimées, et leurs lots retournent en stock, remis ou non.`,

  notDrawn:
    "Une liste d’inscrits attend. Avant le tirage, une partie ne compte pas pour le tournoi et peut offrir les lots de la finale.",
  openHeats: "Ouvrir le tournoi",
  fromTheBracket: "Rempli depuis l’onglet Tournoi.",
  otherGame: "Jouer d’abord une autre partie",
  showBracket: "Montrer le tournoi",
};
