/** What the chat bot tells its operator. `where` is the channel and the server. */
export const ircWords = {
  where: (channel: string, server: string): string => `${channel} on ${server}`,
  cannotJoin: (where: string, why: string): string =>
    `Cannot join ${where}: ${why}. Check --server, --channel, --nick, --tls and BIGBOARD_CHAT_PASSWORD.`,
  lost: (where: string, why: string): string =>
    `Lost ${where}: ${why}. The game waits, and bigboard is trying again.`,
  joined: (where: string, nick: string): string => `In ${where}, as ${nick}.`,
  muted: (where: string, why: string): string => `The bot may not speak in ${where}: ${why}. Give it voice.`,
  told: (where: string, what: string): string => `The server says of ${where}: ${what}.`,
  closed: "the server closed the connection",
  putOut: "the bot was put out of the channel",
  badPassword: "the password was refused",
  noAnswer: "it did not answer in time",
  unencrypted: "The password will be sent unencrypted. Use --tls if the server has it.",
};
