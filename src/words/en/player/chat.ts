/** How the chat bot asks. What it tells is in room/calls.ts. */
export const chatWords = {
  invitation: "Type !join to play Press Your Luck, or !help.",
  help: "!join takes a seat, !start fills the rest with computers, !leave gives it up, !score shows the standings. In a game: !buzz and type your answer, pick by number or text, then !spin or !pass, and shout STOP!",
  joined: (nicks: readonly string[], seatsLeft: number): string =>
    `In: ${nicks.join(", ")}. ${seatsLeft} more can !join. Type !start, or wait a minute, to play against computers.`,
  queued: (nicks: readonly string[]): string => `Waiting for the next game: ${nicks.join(", ")}.`,
  left: (nick: string): string => `${nick} has left. Their turns will play themselves until they are back.`,
  computer: (name: string): string => `${name} (computer)`,
  refused: (name: string, why: string): string => `${name}: ${why}`,
  seconds: (count: number): string => `(${count} s)`,
  welcome: (names: readonly string[]): string =>
    `Playing: ${names.join(", ")}. A right answer after a !buzz earns 3 spins, and a right pick 1.`,
  buzzersOpen: "Buzzers are open: !buzz",
  typeAnswer: "Type your answer.",
  option: (label: string, text: string): string => `[${label}] ${text}`,
  pick: (names: readonly string[], options: readonly string[]): string =>
    `${names.join(", ")}, pick one: ${options.join(" ")}`,
  standings: (rows: readonly string[]): string => `Standings: ${rows.join(" | ")}.`,
  standing: (name: string, score: string, spins: number, whammies: number): string =>
    `${name} ${score}, spins ${spins}, Whammies ${whammies}`,
  choices: (choices: readonly string[]): string => `Type ${choices.join(" or ")}`,
  toSpin: "!spin",
  toPass: (to: string, mustName: boolean): string => (mustName ? `!pass ${to}` : `!pass (to ${to})`),
  toWalk: "!walk to stop and win",
  spinning: (name: string): string => `The light is running, ${name}. Shout STOP!`,
  pickSquare: (options: readonly string[]): string => `Type a square's number: ${options.join(" ")}`,
  pickReward: "Type !cash or !whammy",
  payout: (millibitcoin: number, sats: number): string =>
    `The payout to each winner would be ${millibitcoin} mBTC (${sats} sats). It is only announced, never paid.`,
};
