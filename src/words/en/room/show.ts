/** The show's own words, for every page. */
export const showWords = {
  number: (value: number): string => value.toLocaleString("en-US"),
  seat: (seat: number): string => `Seat ${seat}`,
  spins: (count: number): string => (count === 1 ? "1 spin" : `${count} spins`),
  spinsCut: (count: number): string =>
    `Time is short, so ${count === 1 ? "1 spin is" : `${count} spins are`} left out`,
  questionsCut: (count: number): string =>
    `Time is short, so ${count === 1 ? "1 question is" : `${count} questions are`} left out`,
  whammy: "Whammy",
  whammies: (count: number): string => (count === 1 ? "1 Whammy" : `${count} Whammies`),
  withSpin: (face: string): string => `${face} + a spin`,
  prizeWorth: (name: string, value: string): string => `${name} (${value})`,
  addAOne: "Add-A-One",
  double: "Double Your Money",
  cashOrLoseWhammy: (amount: string): string => `${amount} or Lose One Whammy`,
  moves: {
    "big-bucks": "Big Bucks",
    "back-two": "Back Two",
    "advance-two": "Advance Two",
    across: "Across the Board",
    "move-one": "Move One",
    "pick-corner": "Pick a Corner",
  },
};
