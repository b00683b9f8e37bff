import type { ircWords as english } from "../../en/host/irc.ts";

export const ircWords: typeof english = {
  where: (channel, server) => `${channel} en ${server}`,
  cannotJoin: (where, why) =>
    `No se puede entrar en ${where}: ${why}. Revisa --server, --channel, --nick, --tls y BIGBOARD_CHAT_PASSWORD.`,
  lost: (where, why) => `Se ha perdido ${where}: ${why}. La partida espera, y bigboard lo vuelve a intentar.`,
  joined: (where, nick) => `En ${where}, como ${nick}.`,
  muted: (where, why) => `El bot no puede hablar en ${where}: ${why}. Dale voz.`,
  told: (where, what) => `El servidor dice de ${where}: ${what}.`,
  closed: "el servidor cerró la conexión",
  putOut: "el bot fue expulsado del canal",
  badPassword: "se rechazó la contraseña",
  noAnswer: "no respondió a tiempo",
  unencrypted: "La contraseña se enviará sin cifrar. Usa --tls si el servidor lo admite.",
};
