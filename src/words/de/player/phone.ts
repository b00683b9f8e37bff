import type { phoneWords as english } from "../../en/player/phone.ts";

export const phoneWords: typeof english = {
  wrongCode: "Das ist nicht der Code dieses Spiels. Schau auf die Leinwand und versuch es noch mal.",
  nameTaken: "Ein anderes Handy hat diesen Namen. Ist es deiner, bitte deine Lehrkraft, ihn freizugeben.",
  joiningClosed: "Gerade gibt es keine Liste. Tipp deinen Namen ein.",
  captainsTurn: (captain) => `${captain} ist Kapitän und spielt diesen Zug für das Team.`,
  alreadySeated: "Dieses Handy hat schon einen Platz. Verlass ihn zuerst.",
  tooManyPhones: (limit) => `In diesem Spiel sind schon ${limit} Handys. Mehr gehen nicht.`,
  noSeat: "Dieses Handy hat noch keinen Platz.",
  noSuchPhone: "Dieses Handy ist nicht mehr dabei.",
  noSeatToGive:
    "Auf allen Plätzen spielen Computer. Wähl einen Platz für dieses Handy oder starte ein anderes Spiel.",
  computersSeat: (seat) => `Auf Platz ${seat} spielt ein Computer. Wähl einen anderen Platz.`,
  nothingToPick: "Dein Platz hat gerade nichts zu wählen.",
  noSuchChoice: "Diese Antwort steht nicht zur Wahl.",
  noSuchAddress: (address) => `Dieser Computer hat keine Adresse ${address}. Wähl eine aus der Liste.`,
  noNetwork:
    "Dieser Computer ist in keinem Netz, Handys erreichen ihn also nicht. Geh ins WLAN des Raums oder starte einen Hotspot.",
  noPhoneYet: (address, others) =>
    `Noch kein Handy hat ${address} erreicht. Bring die Handys ins WLAN dieses Computers${others ? " oder wähl eine andere Adresse" : ""}, und lass bigboard durch die Firewall. Schul- und Gastnetze trennen Geräte oft voneinander: Dann hilft ein Hotspot.`,
};
