export const connectionWords = {
  offline: "There is no connection to the show, so nothing was sent. Try again in a moment.",
  noReply: "The connection dropped before the show answered. Check whether that took effect.",
  tooLarge: (limitKb: number): string => `That is too much to send at once. The limit is ${limitKb} kB.`,
};
