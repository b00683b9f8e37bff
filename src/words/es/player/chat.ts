import type { chatWords as english } from "../../en/player/chat.ts";
import { and, number, or, plural } from "../grammar.ts";

export const chatWords: typeof english = {
  invitation: "Escribe !jugar para una partida de Big Board, o !ayuda.",
  help: "!jugar ocupa un puesto, !empezar llena el resto con máquinas, !salir lo deja, !marcador muestra cómo va. En la partida: !pulsar y escribe tu respuesta, elige por número o texto, luego !tirar o !pasar, y grita ¡ALTO!",
  joined: (nicks, seatsLeft) =>
    `Dentro: ${and(nicks)}. ${plural(seatsLeft, "Queda # puesto", "Quedan # puestos")} para !jugar. Escribe !empezar, o espera un minuto, para jugar contra máquinas.`,
  queued: (nicks) => `A la espera de la próxima partida: ${and(nicks)}.`,
  left: (nick) => `${nick} se ha ido. Sus turnos se jugarán solos hasta que vuelva.`,
  computer: (name) => `${name} (máquina)`,
  refused: (name, why) => `${name}: ${why}`,
  seconds: (count) => `(${number(count)} s)`,
  welcome: (names) =>
    `${plural(names.length, "Juega", "Juegan")} ${and(names)}. Acertar tras !pulsar da 3 tiradas, y elegir bien da 1.`,
  buzzersOpen: "Pulsadores abiertos: !pulsar",
  typeAnswer: "Escribe tu respuesta.",
  option: (label, text) => `[${label}] ${text}`,
  pick: (names, options) => `${and(names)}, a elegir: ${options.join(" ")}`,
  standings: (rows) => `Marcador: ${rows.join(" | ")}.`,
  standing: (name, score, spins, whammies) => `${name} ${score}, tiradas ${spins}, Whammys ${whammies}`,
  choices: (choices) => `Escribe ${or(choices)}`,
  toSpin: "!tirar",
  toPass: (to, mustName) => (mustName ? `!pasar ${to}` : `!pasar (a ${to})`),
  toWalk: "!plantarse para parar y ganar",
  spinning: (name) => `La luz está en marcha, ${name}. ¡Grita ALTO!`,
  pickSquare: (options) => `Escribe el número de una casilla: ${options.join(" ")}`,
  pickReward: "Escribe !dinero o !whammy",
  payout: (millibitcoin, sats) =>
    `El pago por ganador sería de ${number(millibitcoin)} mBTC (${number(sats)} sats). Solo se anuncia, nunca se paga.`,
};
