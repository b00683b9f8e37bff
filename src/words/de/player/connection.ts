import type { connectionWords as english } from "../../en/player/connection.ts";

export const connectionWords: typeof english = {
  offline: "Keine Verbindung zur Show, es wurde nichts gesendet. Versuch es gleich noch mal.",
  noReply: "Die Verbindung brach ab, bevor die Show geantwortet hat. Prüf, ob es geklappt hat.",
  tooLarge: (limitKb) => `Das ist zu viel auf einmal. Die Grenze liegt bei ${limitKb} kB.`,
};
