import type { rulesetWords as english } from "../../en/author/ruleset.ts";
import { or } from "../grammar.ts";

export const rulesetWords: typeof english = {
  titles: {
    "Chat channel": "Salon de discussion",
    Classroom: "En classe",
    Prop: "Maquette",
    "Quick game": "Partie rapide",
    "TV rules, 1983 board": "Règles TV, tableau de 1983",
    "TV rules, 1985 board": "Règles TV, tableau de 1985",
    "TV rules": "Règles TV",
    "Whole class": "Classe entière",
  },
  noSuchRuleset: (name, names) =>
    `Les règles « ${name} » n’existent pas. Choisissez parmi ${names.join(", ")}, ou un fichier .toml.`,
  cannotRead: (path, cause) =>
    `${path} : impossible de lire ces règles : ${cause}. Vérifiez le chemin et ses droits.`,
  tooLarge: "le fichier est bien trop gros pour cela",
  badToml: (path, line, cause) => `${path}, ligne ${line} : ${cause}. Corrigez cette ligne.`,
  extendsItself: (path) =>
    `${path}, extends : ces règles s’étendent elles-mêmes. Étendez-en d’autres, comme "tv".`,
  item: (place) => `, élément ${place}`,
  missing: 'manque. Ajoutez-le, ou écrivez extends = "tv" en haut',
  unknownKeys: (keys) =>
    `il n’y a pas de réglage ${or(keys.map((key) => `"${key}"`))} ici. Vérifiez son orthographe, et la [table] où il se trouve`,
  oneOf: (values) => `doit être ${or(values.map((value) => `"${value}"`))}`,
  wholeNumber: (least, most) => `doit être un entier de ${least} à ${most}`,
  text: (least, most) => `doit être un texte de ${least} à ${most} caractères`,
  unquoted: (cause) => `${cause}, sans guillemets`,
  trueOrFalse: "doit être true ou false, sans guillemets",
  list: "doit être une liste, entre [crochets]",
  table: "doit être une table de réglages",
  noFace: (typed, examples) => `"${typed}" n’est pas une face. Prenez-en une comme ${examples}`,
  threeFaces: "doit lister exactement trois faces",
  noSpins:
    "personne n’aurait de lancer. Donnez à cette manche une question, ou des lancers, comme dans spins = 3",
  onePrize: "doit lister au moins un lot",
  chainedMove: (square) =>
    `un déplacement d’ici peut atteindre la case ${square}, qui en a un aussi. Remplacez l’un des deux`,
  endless: (title, round) =>
    `« ${title} » n’est pas jouable : chaque lancer de la manche ${round} en donne un autre, la partie ne finirait jamais. Mettez sur ce tableau un Whammy, un lot ou de l’argent seul.`,
  uncountable: (title, faces) =>
    `« ${title} » n’est pas jouable : ses ${faces} faces Un 1 devant et Double pourraient rendre un score trop grand pour être compté exactement. Remplacez-en quelques-unes.`,
  newer: "vient d’un bigboard plus récent. Mettez bigboard à jour pour l’ouvrir",
  nameShips: (name) => `Les règles « ${name} » sont fournies avec bigboard. Renommez le fichier.`,
  notSaved: (name) => `« ${name} » n’est pas parmi vos règles enregistrées.`,
  cannotWrite: (path, cause) =>
    `${path} n’a pas pu être modifié : ${cause}. Libérez de l’espace ou autorisez l’écriture.`,
};
