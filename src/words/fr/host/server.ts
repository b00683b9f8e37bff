import type { serverWords as english } from "../../en/host/server.ts";

export const serverWords: typeof english = {
  portInUse: (port) =>
    `Le port ${port} est occupé. Arrêtez le programme qui l’utilise, ou indiquez-en un autre avec --port (0 en prend un libre).`,
  cannotListen: (port, cause) =>
    `Impossible d’écouter sur le port ${port} : ${cause}. Indiquez-en un autre avec --port (0 en prend un libre).`,
  wrongKey:
    "Cette page a besoin de la clé. Ouvrez le lien de console que bigboard a affiché au démarrage, ou scannez le QR code d’une console ouverte.",
  needsBearer: 'Il faut la clé, dans un en-tête "Authorization: Bearer KEY".',
  foreignHost:
    "bigboard ne répond pas à ce nom. Utilisez l’adresse IP de cet ordinateur, localhost, ou son nom en .local.",
  foreignOrigin: "Un autre site ne peut pas utiliser ce jeu.",
  notJson: 'Envoyez un objet JSON, comme {"type":"next"}.',
  badMessage: "Ce message n’a pas été compris. docs/api.md donne la liste des messages.",
  helloFirst: 'Envoyez un message "hello" avant tout le reste.',
  watchOnly: "Un tableau ne fait que regarder. Les commandes viennent de l’animateur ou d’un téléphone.",
  notFound: "Cette page n’existe pas. Les téléphones ouvrent /join, et le projecteur /board.",
  notBuilt: "Les pages ne sont pas construites. Lancez `npm run build`, puis redémarrez bigboard.",
  wrongMethod: (method) => `Cette adresse n’accepte que ${method}.`,
  tooFast: "Trop de requêtes à la fois. Attendez un instant et réessayez.",
  flood: "Cette page a envoyé bien trop de messages, et a été déconnectée.",
  full: (limit) => `Le jeu est complet, avec ${limit} connexions. Fermez quelques pages.`,
  fullFromAddress: (limit) => `Cet appareil a déjà ${limit} connexions au jeu. Fermez quelques pages.`,
  fault: "Cela a échoué à cause d’un défaut de bigboard. Le jeu continue, et le terminal donne les détails.",
};
