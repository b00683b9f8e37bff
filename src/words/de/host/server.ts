import type { serverWords as english } from "../../en/host/server.ts";

export const serverWords: typeof english = {
  portInUse: (port) =>
    `Port ${port} ist belegt. Beende das Programm, das ihn hat, oder gib mit --port einen anderen an (0 nimmt einen freien).`,
  cannotListen: (port, cause) =>
    `Port ${port} lässt sich nicht öffnen: ${cause}. Gib mit --port einen anderen an (0 nimmt einen freien).`,
  wrongKey:
    "Diese Seite braucht den Schlüssel. Öffne den Link zur Konsole, den bigboard beim Start ausgegeben hat, oder scanne den QR-Code auf einer offenen Konsole.",
  needsBearer: 'Das braucht den Schlüssel, in einem Header "Authorization: Bearer KEY".',
  foreignHost:
    "Auf diesen Namen hört bigboard nicht. Nimm die IP-Adresse dieses Computers, localhost oder seinen Namen mit .local.",
  foreignOrigin: "Eine andere Website darf diese Show nicht nutzen.",
  notJson: 'Sende ein JSON-Objekt, etwa {"type":"next"}.',
  badMessage: "Diese Nachricht wurde nicht verstanden. docs/api.md nennt alle Nachrichten.",
  helloFirst: 'Sende zuallererst eine Nachricht "hello".',
  watchOnly: "Eine Spielwand schaut nur zu. Befehle kommen von der Spielleitung oder einem Handy.",
  notFound: "Diese Seite gibt es nicht. Handys öffnen /join, der Beamer /board.",
  notBuilt: "Die Seiten sind nicht gebaut. Führ `npm run build` aus und starte bigboard neu.",
  wrongMethod: (method) => `Diese Adresse nimmt nur ${method} an.`,
  tooFast: "Das sind zu viele Anfragen auf einmal. Warte kurz und versuch es noch mal.",
  flood: "Diese Seite hat viel zu viele Nachrichten gesendet und wurde getrennt.",
  full: (limit) => `Die Show ist mit ${limit} Verbindungen voll. Schließ ein paar Seiten.`,
  fullFromAddress: (limit) =>
    `Dieses Gerät hat schon ${limit} Verbindungen zur Show. Schließ ein paar Seiten.`,
  fault: "Das ist an einem Fehler in bigboard gescheitert. Die Show läuft weiter, Näheres steht im Terminal.",
};
