import type { connectionWords as english } from "../../en/player/connection.ts";

export const connectionWords: typeof english = {
  offline: "Pas de connexion au jeu, rien n’a été envoyé. Réessaie dans un instant.",
  noReply: "La connexion a lâché avant la réponse du jeu. Vérifie si cela a marché.",
  tooLarge: (limitKb) => `C’est trop à envoyer d’un coup. La limite est de ${limitKb} ko.`,
};
