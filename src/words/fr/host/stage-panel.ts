import type { stagePanelWords as english } from "../../en/host/stage-panel.ts";

export const stagePanelWords: typeof english = {
  title: "Scène : lumières, tops et boutons",
  help: "Rien n’est envoyé ni reçu tant que vous ne l’ajoutez pas ici. docs/stage.md a des recettes pour WLED, QLab, Companion et OBS.",
  kinds: {
    oscOut: {
      title: "Sortie OSC",
      help: "Envoie chaque top à une régie son ou lumière.",
      add: "Ajouter une destination",
    },
    sacn: {
      title: "Lumières par sACN",
      help: "Envoie l’anneau et les couleurs des pupitres à un ruban LED ou à des projecteurs DMX. Un anneau en réseau peut traîner : la case qui compte est celle du tableau.",
      add: "Ajouter des lumières",
    },
    oscIn: {
      title: "Entrée OSC",
      help: "Reçoit les commandes de jeu et les boutons des places. OSC n’a pas de clé : seuls cet ordinateur et les adresses que vous indiquez sont écoutés.",
      add: "Écouter OSC",
    },
  },
  on: "Actif",
  test: "Tester",
  edit: "Modifier",
  remove: "Retirer",
  save: "Enregistrer",
  cancel: "Annuler",
  actionOn: (action, subject) => `${action} : ${subject}`,
  testSent: "Un test a été envoyé.",
  testPattern: "Les lumières montrent du rouge, du vert et du bleu, puis chaque case tour à tour.",
  fromFlag: "Par la ligne de commande, pour cette fois",

  host: "Nom ou adresse",
  port: "Port",
  ownMessages: "Tops avec une autre adresse",
  ownMessagesHelp:
    "Les arguments suivent après des espaces. {seat} et {amount} sont remplacés, comme dans /cue/1{seat}/start.",
  cue: "Top",
  message: "Envoyer à la place",
  addCue: "Changer l’adresse d’un top",
  onlyThese: "N’envoyer aucun autre top",

  multicast: "Multidiffusion",
  adapter: "Depuis cette adresse de l’ordinateur",
  anyAdapter: "Automatique",
  universe: "Univers",
  firstChannel: "Premier canal",
  priority: "Priorité",
  ledsPerSquare: "LED par case",
  channels: (universe, first, seatsFrom, last) =>
    first === seatsFrom
      ? `Univers ${universe} : les places sur les canaux ${first} à ${last}`
      : `Univers ${universe} : l’anneau sur les canaux ${first} à ${seatsFrom - 1}, les places de ${seatsFrom} à ${last}`,

  onPort: (port) => `Port ${port}`,
  allow: "Écouter aussi ces adresses, séparées par des virgules",
  hears: (addresses) => (addresses ? `Écoute cet ordinateur et ${addresses}` : "N’écoute que cet ordinateur"),
  stranger: (address) => `${address} a envoyé quelque chose, qui a été ignoré.`,
  allowStranger: (address) => `Écouter ${address}`,
};
