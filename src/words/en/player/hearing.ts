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
  /** What people put before and after a pick. */
  aroundAPick:
    /^(?:(?:i(?:'?ll| will|'?d)? (?:say|think|guess|pick|choose|take|go (?:with|for))|it(?:'?s| is)|maybe|number|option|answer)[\s,:]+)+|[\s,]+(?:please|pls|i (?:think|guess))[.!?]*$/gi,
  /** What may stand between "!pass" and a name. */
  passTo: /^to\s+/i,
  rewards: { cash: /^\s*cash\b/i, "lose-whammy": /^\s*(?:whammy|lose)\b/i },
};
