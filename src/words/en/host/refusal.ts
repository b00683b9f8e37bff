/** Why the rules refuse a step. Each is given the seat that tried it. */
export const refusalWords = {
  notNow: (): string => "that has no place at this step of the game",
  isThisWindow: (): string => "the game has moved on since then",
  isASeat: (seat: number): string => `there is no seat ${seat}`,
  isStillIn: (seat: number): string => `seat ${seat} is out and takes no part`,
  isTheBuzzer: (seat: number): string => `seat ${seat} did not buzz first`,
  verdictFits: (): string => "give the player's answer, with a verdict that does not contradict the question",
  hasVerdict: (): string => "nobody gave an answer to judge",
  hasYetToPick: (seat: number): string => `seat ${seat} has already buzzed or picked`,
  isAChoice: (): string => "there is no such choice",
  hasTheTurn: (seat: number): string => `it is not seat ${seat}'s turn`,
  holdsNoPassedSpins: (seat: number): string => `seat ${seat} holds passed spins and may not pass`,
  receiverIsClear: (): string =>
    "spins go to the opponent still in with the highest score, and on a tie the passer must name one",
  isLastPlayerLeft: (): string => "only the last player left may stop",
  squareIsOnOffer: (): string => "the move cannot reach that square",
  correctionIsPossible: (): string =>
    "a player who is out holds no score or spins, and somebody must stay in",
  leavesTheQuestionIntact: (): string => "finish this question before putting a player out or back in",
  givesNoPassedSpins: (): string => "passed spins exist only during a board half",
  givesNoEarnedSpins: (): string => "the game is over; undo its last step to give a spin",
  trimIsPossible: (): string =>
    "a trim can only take away, and only questions that are still to come; its spins need a number for each seat",
};
