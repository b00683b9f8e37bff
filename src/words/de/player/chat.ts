import type { chatWords as english } from "../../en/player/chat.ts";
import { and, number, or, plural } from "../grammar.ts";

export const chatWords: typeof english = {
  invitation: "Tipp !mitspielen für eine Runde Big Board, oder !hilfe.",
  help: "!mitspielen nimmt einen Platz, !los füllt den Rest mit Computern, !raus gibt ihn auf, !stand zeigt die Stände. Im Spiel: !buzz und Antwort tippen, per Nummer oder Text wählen, dann !dreh oder !abgeben, und STOPP rufen!",
  joined: (nicks, seatsLeft) =>
    `Dabei: ${and(nicks)}. Noch ${plural(seatsLeft, "# kann", "# können")} !mitspielen. Tipp !los oder warte eine Minute, um gegen Computer zu spielen.`,
  queued: (nicks) => `Beim nächsten Spiel dabei: ${and(nicks)}.`,
  left: (nick) => `${nick} ist weg. Bis zur Rückkehr laufen die Züge von selbst.`,
  computer: (name) => `${name} (Computer)`,
  refused: (name, why) => `${name}: ${why}`,
  seconds: (count) => `(${number(count)} s)`,
  welcome: (names) =>
    `Heute dabei: ${and(names)}. Eine richtige Antwort nach !buzz bringt 3 Drehs, eine richtige Wahl einen.`,
  buzzersOpen: "Die Buzzer sind frei: !buzz",
  typeAnswer: "Tipp deine Antwort.",
  option: (label, text) => `[${label}] ${text}`,
  pick: (names, options) => `${and(names)}, bitte wählen: ${options.join(" ")}`,
  standings: (rows) => `Stand: ${rows.join(" | ")}.`,
  standing: (name, score, spins, whammies) => `${name} ${score}, Drehs ${spins}, Whammys ${whammies}`,
  choices: (choices) => `Tipp ${or(choices)}`,
  toSpin: "!dreh",
  toPass: (to, mustName) => (mustName ? `!abgeben ${to}` : `!abgeben (an ${to})`),
  toWalk: "!aufhören, um zu gewinnen",
  spinning: (name) => `Das Licht läuft, ${name}. Ruf STOPP!`,
  pickSquare: (options) => `Tipp die Nummer eines Felds: ${options.join(" ")}`,
  pickReward: "Tipp !geld oder !whammy",
  payout: (millibitcoin, sats) =>
    `Die Auszahlung je Sieger wäre ${number(millibitcoin)} mBTC (${number(sats)} Sats). Sie wird nur angesagt, nie gezahlt.`,
};
