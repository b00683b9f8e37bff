import type { consoleWords as english } from "../../en/host/console.ts";
import { and, plural } from "../grammar.ts";

export const consoleWords: typeof english = {
  title: "Console bigboard",
  brand: "bigboard",
  sections: "Rubriques",
  tabGroups: { run: "Animer", prepare: "Préparer" },
  tabs: {
    play: "Jeu",
    library: "Questions",
    phones: "Mobiles",
    rulesets: "Règles",
    look: "Décor",
    classroom: "Classe",
    heats: "Tournoi",
    games: "Parties",
    bench: "Atelier",
    settings: "Réglages",
  },
  list: (items) => and(items),
  close: "Fermer",
  cancel: "Annuler",
  dismiss: "Masquer",
  connecting: "Connexion à bigboard…",
  connectionLost:
    "La console a perdu bigboard et continue de le chercher. Vérifiez que bigboard tourne toujours et que cet appareil est sur son réseau.",
  dropHere: "Déposez un fichier de questions ou de spectacle",
  droppedOnOneScreen:
    "Le fichier contient des réponses. Il attend dans Questions que vous quittiez le mode écran unique.",
  stuck: (seat, button) =>
    `Le ${button === "stop" ? "bouton stop" : "buzzer"} de la place ${seat} est coincé. Libérez-le, ou utilisez sa touche au clavier.`,
  rig: {
    searching: "Recherche de l’Arduino",
    connected: "Arduino prêt",
    emulated: "Arduino émulé",
    lost: "Arduino perdu",
  },
  phones: (count, troubled) =>
    `${plural(count, "# mobile", "# mobiles")}${troubled > 0 ? `, ${plural(troubled, "# lent ou absent", "# lents ou absents")}` : ""}`,
  phonesWaiting: (count) =>
    plural(count, "Un téléphone attend votre accord.", "# téléphones attendent votre accord."),
  seePhones: "Voir",
  keyTitle: "Cette console a besoin de la clé",
  keyHelp:
    "Ouvrez l’adresse de console que bigboard a affichée au démarrage, ou scannez le code dans les Réglages d’une console ouverte. Vous pouvez aussi coller cette adresse ici.",
  keyField: "Clé ou adresse",
  keyWrong: "Ce n’est pas la clé de ce jeu.",
  keyOpen: "Ouvrir la console",
};
