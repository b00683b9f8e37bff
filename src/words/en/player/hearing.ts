/** What players type in a chat channel. */
export const hearingWords = {
  /** Each is typed after a "!". */
  commands: {
    help: ["help"],
    score: ["score"],
    join: ["join"],
    start: ["start"],
    leave: ["leave"],
    buzz: ["buzz"],
    answer: ["answer"],
    pick: ["pick"],
    spin: ["spin", "press"],
    pass: ["pass"],
    walk: ["walk"],
  },
  stop: /(?<!\p{L})(?:s+[ .-]?t+[ .-]?[oa0]+h*[ .-]?p+)+(?!\p{L})/iu,
  /** What may stand between "!pass" and a name. */
  passTo: /^to\s+/i,
  rewards: { cash: /^\s*cash\b/i, "lose-whammy": /^\s*(?:whammy|lose)\b/i },
};
