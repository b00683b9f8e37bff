import type { gameWords as english } from "../../en/host/game.ts";
import { plural } from "../grammar.ts";

export const gameWords: typeof english = {
  defaultName: (seat) => `Jugador ${seat}`,
  namesake: (name, seat) => `${name} (${seat})`,
  nameTaken: (name, seat) =>
    `En el puesto ${seat} ya hay alguien que se llama \u2068${name}\u2069. Añade una inicial para distinguirlos.`,
  seatedTwice: "Esa persona ya tiene otro puesto en esta partida.",
  noSuchSeat: (seat, seats) =>
    `No hay puesto ${seat}: la partida tiene ${plural(seats, "un puesto", "# puestos")}.`,
  refused: (why) => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  gameOver: "La partida ha terminado.",
  demoNames: ["Tuerca", "Chispa", "Piñón", "Píxel", "Cachivache", "Relé"],
  demoWouldEndAGame:
    "La carpeta de datos tiene una partida sin terminar. Acábala primero o da otra carpeta a la demo con --data.",
  seatCount: (most) => `una partida tiene de 1 a ${most} puestos`,
  noQuestions: "Esta partida no tiene preguntas.",
  noGame: "No hay ninguna partida en marcha. Empieza una primero.",
  gameRunning: "Aún hay una partida en marcha. Termínala o confirma que se abandona.",
  paused: "La partida está en pausa. Reanúdala primero.",
  notPaused: "La partida no está en pausa.",
  stale: "La partida ha avanzado desde entonces.",
  nothingToUndo: "No hay nada que deshacer.",
  nothingToRedo: "No hay nada que rehacer.",
  noSpareQuestion: "No quedan preguntas de repuesto. Juega esta y corrige las tiradas si hace falta.",
  needsADecision: "Este paso necesita un veredicto o una elección, no se puede seguir sin más.",
  nobodyAwaited: "Ahora no se espera a nadie para eso.",
  notSpinning: "Ese jugador no tiene tirada que parar.",
  noSuchOption: (place) => `Ahora no hay opción ${place}.`,
  answerNeedsWords: "Sin presentador que la oiga, la respuesta debe escribirse o elegirse.",
  notInterrupted: "Solo se puede anotar una casilla tras una tirada interrumpida.",
  emptyBank: "No hay preguntas en juego. Añade algunas o completa con las incluidas, en inglés.",
  noneMissed: "No hay preguntas falladas que repetir. Hace falta una clase que haya jugado y fallado alguna.",
  practiceBusy: "Hay un reloj en marcha. Pausa la partida para hacer una prueba.",
  unknownCommand: (name) => `No existe la orden «${name}». docs/api.md las enumera.`,
  badCommand: (name, cause) => `No se ha entendido la orden «${name}»: ${cause}.`,
  hostOnly: "Eso solo puede hacerlo el presentador. Hace falta su clave.",
  ownSeatOnly: "Cada jugador actúa solo por su puesto.",
  phoneOnly: "Eso solo puede hacerlo un móvil.",
};
