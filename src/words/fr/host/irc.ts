import type { ircWords as english } from "../../en/host/irc.ts";

export const ircWords: typeof english = {
  where: (channel, server) => `${channel} sur ${server}`,
  cannotJoin: (where, why) =>
    `Impossible de rejoindre ${where} : ${why}. Vérifiez --server, --channel, --nick, --tls et BIGBOARD_CHAT_PASSWORD.`,
  lost: (where, why) => `${where} perdu : ${why}. La partie attend, et bigboard réessaie.`,
  joined: (where, nick) => `Dans ${where}, sous le nom ${nick}.`,
  muted: (where, why) => `Le bot n’a pas le droit de parler dans ${where} : ${why}. Donnez-lui la parole.`,
  told: (where, what) => `Le serveur dit, pour ${where} : ${what}.`,
  closed: "le serveur a fermé la connexion",
  putOut: "le bot a été exclu du salon",
  badPassword: "le mot de passe a été refusé",
  noAnswer: "pas de réponse à temps",
  unencrypted: "Le mot de passe sera envoyé en clair. Utilisez --tls si le serveur le permet.",
};
