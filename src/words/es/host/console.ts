import type { consoleWords as english } from "../../en/host/console.ts";
import { and, plural } from "../grammar.ts";

export const consoleWords: typeof english = {
  title: "Consola de bigboard",
  brand: "bigboard",
  sections: "Secciones",
  tabGroups: { run: "Presentar", prepare: "Preparar" },
  tabs: {
    play: "Juego",
    library: "Preguntas",
    phones: "Móviles",
    rulesets: "Reglas",
    look: "Estilo",
    classroom: "Clase",
    heats: "Torneo",
    games: "Partidas",
    bench: "Taller",
    settings: "Ajustes",
  },
  list: (items) => and(items),
  close: "Cerrar",
  cancel: "Cancelar",
  dismiss: "Ocultar",
  connecting: "Conectando con bigboard…",
  connectionLost:
    "La consola ha perdido bigboard y sigue buscándolo. Comprueba que bigboard sigue en marcha y que este dispositivo está en su red.",
  dropHere: "Suelta un archivo de preguntas o de concurso",
  droppedOnOneScreen:
    "El archivo contiene respuestas. Espera en Preguntas hasta que salgas del modo de una pantalla.",
  stuck: (seat, button) =>
    `El ${button === "stop" ? "botón de parar" : "pulsador"} del puesto ${seat} está atascado. Suéltalo o usa su tecla.`,
  rig: {
    searching: "Buscando el Arduino",
    connected: "Arduino listo",
    emulated: "Arduino emulado",
    lost: "Arduino perdido",
  },
  phones: (count, troubled) =>
    `${plural(count, "# móvil", "# móviles")}${troubled > 0 ? `, ${plural(troubled, "# lento o ausente", "# lentos o ausentes")}` : ""}`,
  phonesWaiting: (count) =>
    plural(count, "Un móvil espera a que le des paso.", "# móviles esperan a que les des paso."),
  seePhones: "Ver móviles",
  keyTitle: "Esta consola necesita la clave",
  keyHelp:
    "Abre la dirección de la consola que bigboard mostró al arrancar, o escanea el código en los Ajustes de una consola abierta. También puedes pegar aquí esa dirección.",
  keyField: "Clave o dirección",
  keyWrong: "Esa clave no es de este juego.",
  keyOpen: "Abrir la consola",
};
