import type { chatWords as english } from "../../en/player/chat.ts";
import { and, number, or, plural } from "../grammar.ts";

export const chatWords: typeof english = {
  invitation: "Tape !jouer pour une partie de Big Board, ou !aide.",
  help: "!jouer prend une place, !commencer complète avec des ordis, !quitter la libère, !score montre le classement. En jeu : !buzz puis ta réponse, choisis par numéro ou par texte, puis !lancer ou !passer, et crie STOP !",
  joined: (nicks, seatsLeft) =>
    `En jeu : ${and(nicks)}. Encore ${plural(seatsLeft, "# place", "# places")} pour !jouer. Tape !commencer, ou attends une minute, pour jouer contre des ordis.`,
  queued: (nicks) => `En attente de la prochaine partie : ${and(nicks)}.`,
  left: (nick) => `${nick} n’est plus là. Ses tours se joueront seuls jusqu’à son retour.`,
  computer: (name) => `${name} (ordi)`,
  refused: (name, why) => `${name} : ${why}`,
  seconds: (count) => `(${number(count)} s)`,
  welcome: (names) =>
    `En jeu : ${and(names)}. Une bonne réponse après !buzz donne 3 lancers, un bon choix en donne 1.`,
  buzzersOpen: "Les buzzers sont ouverts : !buzz",
  typeAnswer: "Tape ta réponse.",
  option: (label, text) => `[${label}] ${text}`,
  pick: (names, options) => `${and(names)}, il faut choisir : ${options.join(" ")}`,
  standings: (rows) => `Classement : ${rows.join(" | ")}.`,
  standing: (name, score, spins, whammies) => `${name} ${score}, lancers ${spins}, Whammys ${whammies}`,
  choices: (choices) => `Tape ${or(choices)}`,
  toSpin: "!lancer",
  toPass: (to, mustName) => (mustName ? `!passer ${to}` : `!passer (à ${to})`),
  toWalk: "!garder pour t’arrêter et gagner",
  spinning: (name) => `La lumière tourne, ${name}. Crie STOP !`,
  pickSquare: (options) => `Tape le numéro d’une case : ${options.join(" ")}`,
  pickReward: "Tape !argent ou !whammy",
  payout: (millibitcoin, sats) =>
    `Chaque gagnant toucherait ${number(millibitcoin)} mBTC (${number(sats)} sats). C’est seulement annoncé, jamais versé.`,
};
