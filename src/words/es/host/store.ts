import type { storeWords as english } from "../../en/host/store.ts";

export const storeWords: typeof english = {
  failing: (folder, cause) =>
    `No se puede guardar nada en ${folder}: ${cause}. El juego sigue, pero una partida puede perderse hasta que se arregle. Libera espacio o permite la escritura, y todo se guardará al momento.`,
  unreadable: (folder, path, cause) =>
    `No se puede leer ${path} en ${folder}: ${cause}. Revisa sus permisos o indica otra carpeta con --data.`,
  inUse: (folder) =>
    `Otro bigboard está usando ${folder}. Ciérralo primero o indica otra carpeta con --data.`,
  notAFolder: (folder) => `${folder} no es una carpeta. Indica una carpeta con --data.`,
  newer: (path) =>
    `${path} es de un bigboard más nuevo. Actualiza bigboard o indica otra carpeta con --data.`,
  damagedJournal: (path, line, copy) =>
    `${path} está dañado en la línea ${line}. La partida ha vuelto a la última posición sana: revisa los marcadores, y reanúdala o empieza otra. El archivo entero se conserva como ${copy}.`,
  damagedFinished: (path, line, copy) =>
    `${path} está dañado en la línea ${line}. Esa partida había terminado, y su resultado, acta, título y premios se mantienen. Solo se pierden sus pasos y su informe de clase. El archivo entero se conserva como ${copy}.`,
  damagedGame: (id) =>
    `El diario de la partida «${id}» está dañado y sus pasos no se pueden leer. Si terminó, su resultado y su acta siguen en la pestaña Partidas.`,
  damagedFile: (path, copy) =>
    `${path} está dañado y no se pudo abrir, así que bigboard sigue sin él. Se conserva como ${copy}.`,
  noSuchGame: (id) => `No hay ninguna partida guardada «${id}».`,
};
