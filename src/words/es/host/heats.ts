import type { heatsWords as english } from "../../en/host/heats.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsWords: typeof english = {
  noNames: "No hay nombres en esa lista. Pega una persona por línea.",
  unclearList: "Cada línea podría ser una persona o dos. Pega un nombre completo por línea, sin comas.",
  tooMany: (count, most) => `Son ${count} personas, y un torneo admite ${most} como máximo.`,
  tooFew: (fewest) => `Un torneo necesita al menos ${fewest} personas. Añádelas primero a la lista.`,
  onTheRoster: (name) => `${named(name)} ya está en la lista. Añade una inicial para distinguirlos.`,
  notOnTheRoster: (name) => `${named(name)} no está en la lista.`,
  noSuchPrize: (name, rules) => `«${rules}» no tiene el premio «${name}».`,
  notDrawn: "Las series aún no se han sorteado.",
  alreadyDrawn:
    "Las series están sorteadas. Marca una ausencia, añade una inscripción tardía o borra antes el sorteo.",
  alreadyBegun: "Ya se ha jugado una serie. Anula su resultado o borra antes el sorteo.",
  noSuchHeat: (id) => `El cuadro no tiene ninguna serie con el identificador ${id}.`,
  notReady: "Esa serie ha terminado o aún espera a una anterior.",
  noResult: "Esa serie no tiene resultado que anular.",
  nothingToDecide: "Solo una serie que acabó en empate, o sin ganador, se puede decidir sin jugar.",
  notAContender: (name) => `${named(name)} ya no puede ganar esa serie.`,
  tooLate: "La final ha empezado, ya no puede entrar nadie.",
  notDue: (name) => `A ${named(name)} no le queda ninguna serie.`,
  isPlaying: (name) => `La serie de ${named(name)} está en marcha. Termina antes esa partida.`,
  missedIt: (name) =>
    `${named(name)} ha perdido su plaza. Anula primero la serie que se jugó en su ausencia.`,
};
