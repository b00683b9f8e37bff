import type { ircWords as english } from "../../en/host/irc.ts";

export const ircWords: typeof english = {
  where: (channel, server) => `${channel} auf ${server}`,
  cannotJoin: (where, why) =>
    `Kein Zutritt zu ${where}: ${why}. Prüf --server, --channel, --nick, --tls und BIGBOARD_CHAT_PASSWORD.`,
  lost: (where, why) => `${where} verloren: ${why}. Das Spiel wartet, und bigboard versucht es erneut.`,
  joined: (where, nick) => `In ${where}, als ${nick}.`,
  muted: (where, why) => `Der Bot darf in ${where} nicht sprechen: ${why}. Gib ihm Rederecht (Voice).`,
  told: (where, what) => `Der Server meldet zu ${where}: ${what}.`,
  closed: "der Server hat die Verbindung beendet",
  putOut: "der Bot wurde aus dem Kanal geworfen",
  badPassword: "das Passwort wurde abgelehnt",
  noAnswer: "keine rechtzeitige Antwort",
  unencrypted: "Das Passwort wird unverschlüsselt gesendet. Nimm --tls, wenn der Server es kann.",
};
