import type { phoneWords as english } from "../../en/player/phone.ts";

export const phoneWords: typeof english = {
  wrongCode: "Ese no es el código de esta partida. Mira la pantalla grande y prueba otra vez.",
  nameTaken: "Otro móvil tiene ese nombre. Si es el tuyo, pide a tu profe que lo libere.",
  joiningClosed: "Ahora no hay lista donde elegir. Escribe tu nombre.",
  captainsTurn: (captain) => `${captain} está al mando y juega este turno por el equipo.`,
  alreadySeated: "Este móvil ya tiene puesto. Déjalo primero.",
  tooManyPhones: (limit) => `Esta partida ya tiene ${limit} móviles, que es el máximo.`,
  noSeat: "Este móvil aún no tiene puesto.",
  noSuchPhone: "Ese móvil se ha ido.",
  noSeatToGive: "Todos los puestos son de máquinas. Elige un puesto para este móvil o empieza otra partida.",
  computersSeat: (seat) => `El puesto ${seat} es de una máquina. Elige otro.`,
  nothingToPick: "Tu puesto no tiene nada que elegir ahora.",
  noSuchChoice: "Esa opción no existe.",
  noSuchAddress: (address) => `Este ordenador no tiene la dirección ${address}. Elige una de la lista.`,
  noNetwork:
    "Este ordenador no está en ninguna red, así que los móviles no llegan a él. Conéctate al wifi de la sala o crea un punto de acceso.",
  noPhoneYet: (address, others) =>
    `Ningún móvil ha llegado aún a ${address}. Pon los móviles en el wifi de este ordenador${others ? ", o elige otra dirección," : ""} y permite bigboard en el cortafuegos. Las redes de colegios y de invitados suelen aislar los dispositivos: un punto de acceso lo evita.`,
};
