import type { flashWords as english } from "../../en/builder/flash.ts";
import { and, number } from "../grammar.ts";

export const flashWords: typeof english = {
  several: (paths) => `Hay varias placas conectadas: ${and(paths)}. Indica una, como en --rig ${paths[0]}.`,
  noAvrdude: (install, sketch) =>
    `avrdude no está instalado. Consíguelo con \`${install}\`. O abre ${sketch} en el IDE de Arduino y pulsa Subir: no necesita bibliotecas.`,
  cannotRun: (program, cause) => `No se puede ejecutar ${program}: ${cause}. Instala avrdude de nuevo.`,
  waiting: (port) => `Esperando a que otro bigboard deje ${port}...`,
  inPlay: (port) =>
    `No se ha escrito nada, porque otro bigboard usa ${port}. Pulsa Grabar en la pestaña Taller de su consola, o ciérralo y repite esto.`,
  confirm: (port) => `Esto sustituye el programa de ${port} por el firmware de bigboard. ¿Seguir?`,
  yesOrNo: "[s/N]",
  yes: /^\s*(?:s[ií]?|y(?:es)?)\s*$/i,
  declined: "No se ha escrito nada. Responde s, o añade --yes, para seguir.",
  writing: (baud) => `Escribiendo a ${number(baud)} baudios...`,
  otherSpeed: "Ningún gestor de arranque responde a esa velocidad.",
  noBootloader: (port) =>
    `No se ha escrito nada en ${port}. Comprueba que es un Uno R3 o un Nano clásico, sin cables en D0, D1 ni RESET. Si lo es, prueba de nuevo y pulsa su botón de reinicio al empezar la escritura.`,
  otherChip: (port) =>
    `El chip de ${port} no es un ATmega328P, así que no se ha escrito nada. El firmware de bigboard necesita un Uno R3 o un Nano clásico. Otras placas pueden usar el de node-pixel.`,
  is328pb:
    "El chip es un ATmega328PB. Debería funcionar con el mismo firmware, que se está escribiendo, pero bigboard no se ha probado en uno.",
  failed: (port, said) =>
    `La escritura en ${port} ha fallado (${said ?? "se paró antes de tiempo"}). La causa probable es un mal cable o una alimentación débil. Desconecta los LED, prueba otro cable y graba de nuevo. El gestor de arranque está intacto.`,
  written: "Escrito y verificado. Esperando a que responda la placa...",
  noHello: (port) =>
    `El firmware está en ${port}, pero no responde. Desconecta la placa, vuelve a conectarla y ejecuta \`bigboard doctor\`.`,
  listeningSlower: "Sin respuesta. Escuchando a velocidades más bajas...",
  quarterSpeed: (port) =>
    `La placa de ${port} va a un cuarto de su velocidad. Su chip es casi seguro un LGT8F328P, que se vende en clones de Nano en lugar de un ATmega328P. Usa una placa cuyo chip ponga MEGA328P.`,
  halfSpeed: (port) =>
    `La placa de ${port} va a 8 MHz, como las de 3,3 V, y es demasiado lenta. Usa un Uno R3 o un Nano clásico de 5 V.`,
  emulated: "El Arduino emulado siempre lleva el firmware incluido, así que no hay nada que grabar.",
  starting: "Quitándole el puerto a la partida...",
  underWay: "La placa ya se está grabando. Déjala conectada y espera.",
  doneAtBench: "La placa ya lleva el firmware de bigboard. Ahora revisa el cableado.",
  done: (port, version) =>
    `La placa de ${port} lleva el firmware de bigboard (${version}). Ahora revisa el cableado con \`bigboard doctor\`.`,
};
