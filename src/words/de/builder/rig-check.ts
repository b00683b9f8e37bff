import type { rigCheckWords as english } from "../../en/builder/rig-check.ts";
import { number, percent, plural } from "../grammar.ts";

export const rigCheckWords: typeof english = {
  board: {
    ask: "Ist der Arduino angeschlossen?",
    hint: "Die Werkbank prüft nacheinander LEDs, Lampen und Knöpfe und lernt ihre Verkabelung. Nichts bleibt, bevor du speicherst.",
    next: "LEDs prüfen",
    parts: "Plätze, Ton, Anzeigen oder Motive ändern",
    port: (path, description) => `${path} gefunden: ${description}.`,
    noArduino:
      "An keinem USB-Anschluss steckt ein Arduino. Steckt doch einer, ist es meist ein reines Ladekabel: Nimm ein anderes. Ein Klon braucht unter Windows vielleicht den CH340-Treiber, und unter Ubuntu belegt das Paket brltty seinen Anschluss.",
    otherPorts: (paths) => `Ist deine Platine unter ${paths}, nenne sie mit --rig.`,
    ownFirmware: "Auf der Platine läuft die Firmware von bigboard.",
    stockFirmware:
      "Auf der Platine läuft die Firmware von node-pixel. Das Spiel geht, aber knappe Duelle werden nur grob gemessen. Bei einem Uno oder Nano starte `bigboard flash`.",
    roundTrip: (ms) => `Eine Nachricht braucht hin und zurück ${number(ms)} ms.`,
    slowTrip: (ms) =>
      `Eine Nachricht braucht hin und zurück ${number(ms)} ms, die Bildschirme hinken dem Ring also nach. Der Computer ist ausgelastet oder ein Hub ist langsam: Schließ andere Programme und steck die Platine direkt ein.`,
  },
  parts: {
    askSeats: "Wie viele Plätze haben Knöpfe?",
    seatsHint: "Ein Spiel darf mehr haben. Die übrigen spielen dann per Handy oder Taste.",
    seatsLabel: "Plätze",
    askPodiums: "Was hat jedes Pult?",
    podiums: { lamps: "Einen Knopf, mit oder ohne Lampe", stops: "Einen Buzzer und einen Stoppknopf" },
    seats: (seats, pins) =>
      `${plural(seats, "Ein Platz hat", "# Plätze haben")} Knöpfe, an ${pins}, bis der Schritt Knöpfe es besser weiß.`,
    taken: (pins) =>
      `Der Schaltplan für diese Plätze braucht ${pins}, aber dort hängt der Ring oder ein anderes Teil. Steck es um oder nenne die Pins der Plätze in der Rig-Datei.`,
    askPiezo: (pin) => `Hängt ein Piezo an ${pin}?`,
    askScores: (data, load, clock) =>
      `Gibt es Punkteanzeigen, mit DIN an ${data}, CS an ${load} und CLK an ${clock}?`,
    askFaces: "Wann soll ein Dreh die Whammys rot auf dem Ring zeigen?",
    faces: { usual: "In Spielen ohne Fragen", always: "Immer", never: "Nie" },
    otherPins: "Hängt ein Teil an anderen Pins, nenne sie in der Rig-Datei.",
    fitted: { no: "Nein", yes: "Ja" },
  },
  extras: {
    askSound: "Hörst du das Signal jedes Platzes?",
    call: (seat) => `Signal von Platz ${seat}`,
    soundChoices: { yes: "Ja", silent: "Nichts", onePitch: "Alle Töne sind gleich" },
    sounds: (pin) => `Der Piezo an ${pin} tönt.`,
    silent: (pin) => `Der Piezo bleibt still. Er führt von ${pin} über 220 Ω zu GND. Prüf beide Kabel.`,
    onePitch: "Das ist ein aktiver Summer mit eigenem Ton. Nimm einen passiven Piezo.",
    askDigits: "Beginnt jede Anzeige mit der Nummer ihres Platzes?",
    digitsHint: "Platz 1 zeigt 1-345678, Platz 2 zeigt 2-345678.",
    digitsChoices: {
      yes: "Ja",
      dark: "Alle sind dunkel",
      order: "Sie stehen an den falschen Plätzen",
      garbled: "Manche sind dunkel oder wirr",
    },
    displays: (count) => plural(count, "Die Anzeige funktioniert.", "Alle # Anzeigen funktionieren."),
    dark: (data, load, clock) =>
      `Die Anzeigen sind dunkel. Die erste braucht DIN an ${data}, CS an ${load}, CLK an ${clock}, 5 V und GND, am Ende mit der Aufschrift DIN.`,
    order:
      "Die Kette muss vom Arduino zu Platz 1 laufen und von jedem DOUT zum DIN des nächsten Platzes. Tausch die Anzeigen.",
    garbled:
      "Viele Module haben eine Diode in der 5-V-Leitung, die Spannung sinkt also entlang der Kette. Gib jedem ein eigenes 5-V-Kabel, halt die anderen kurz und prüf scores.modules in der Rig-Datei.",
    askEffect: (pin) => `Geht der Effekt an ${pin} jede dritte Sekunde an?`,
    effectChoices: { yes: "Ja", inverted: "Er geht jede dritte Sekunde aus", dead: "Er ändert sich nicht" },
    switches: (pin) => `Der Effekt an ${pin} schaltet.`,
    dead: (pin) =>
      `Der Effekt an ${pin} schaltet nicht. Er braucht einen Transistor oder ein Relaismodul, mit eigener Versorgung und gemeinsamer Masse mit dem Arduino.`,
  },
  colours: {
    ask: "Welche Farbe haben die LEDs?",
    askAgain: "Und welche Farbe haben sie jetzt?",
    hint: "Sag, was du siehst. LEDs erwarten ihre Farben in verschiedener Reihenfolge.",
    dark: (pin) =>
      `Kein Licht von ${pin}. Das Datenkabel hängt an einem anderen Pin oder am DOUT-Ende der LEDs, oder ihnen fehlen 5 V oder die gemeinsame Masse mit dem Arduino. Prüf diese drei Kabel.`,
    askPin: "An welchem Pin hängt das Datenkabel?",
    pinHint: "Lies es an der Platine ab und rate nicht: Den Pin eines Knopfs würde ein Druck kurzschließen.",
    mixed:
      "Ein wiederkehrendes Farbmuster heißt RGBW-LEDs, die bigboard nicht steuern kann: Nimm WS2812B. Zufällige Farben heißen lose Masse oder ein langes Datenkabel: Kürze es, mit dem 330-Ω-Widerstand bei den LEDs.",
    frozen: "Die Farbe blieb gleich, die LEDs hören den Arduino also nicht mehr. Prüf Datenkabel und Masse.",
    learned: (pin, order) => `Die LEDs hängen an ${pin}, ihre Farbfolge ist ${order}.`,
    choices: { R: "Rot", G: "Grün", B: "Blau", mixed: "Mehrere Farben", dark: "Nichts leuchtet" },
  },
  ring: {
    askCount: "Wie viele LEDs sind es?",
    countHint: "Zähl nur die rund um die Spielwand, nicht das übrige Ende eines Streifens.",
    countLabel: "LEDs",
    askEnds: "Leuchten die erste und die letzte LED?",
    endsHint: "Auf einem Ring sind sie Nachbarn.",
    tooFew: (leds) => `Es sind mehr als ${leds} LEDs. Zähl noch mal.`,
    tooMany: (leds) =>
      `LED ${leds} blieb dunkel. Es sind weniger, oder eine tote LED oder eine kaputte Lötstelle stoppt die Daten davor. Zähl noch mal oder starte den Schritt „Jede LED“.`,
    askLit: "Welche LED leuchtet?",
    askLitAgain: "Welche LED leuchtet jetzt?",
    litHint:
      "Schau auf die Spielwand wie die Spieler. Zähl im Uhrzeigersinn ab der LED, bei der Feld 1 beginnen soll.",
    positionLabel: "Position",
    notNeighbours: (first, second) =>
      `Die Positionen ${first} und ${second} sind keine Nachbarn, obwohl die LEDs am Kabel aufeinander folgen. Zähl noch mal. Laufen die LEDs nicht der Reihe nach um die Spielwand, nenne die jedes Felds in der Rig-Datei.`,
    learned: (leds, direction, firstLed) =>
      `${leds} LEDs laufen ${direction}, und Feld 1 beginnt bei LED ${firstLed}.`,
    askWalk: "Läuft das Licht von Feld 1 im Uhrzeigersinn?",
    square: (square) => `Feld ${square}`,
    directions: { clockwise: "im Uhrzeigersinn", anticlockwise: "gegen den Uhrzeigersinn" },
    endsChoices: { yes: "Ja", short: "Zwei leuchten, aber nicht die letzte", long: "Nur eine leuchtet" },
    walkChoices: { yes: "Ja", no: "Nein, Ring neu lernen" },
  },
  leds: {
    ask: "Zeigt jede LED nacheinander Rot, Grün und Blau?",
    stops:
      "Das Licht bleibt unterwegs stehen. Jede LED reicht die Daten weiter, also ist die erste dunkle tot oder die Lötstelle davor kaputt. Löte nach oder ersetze die LED.",
    colour: "Einer LED fehlt eine Farbe, einer ihrer drei Chips ist also tot. Ersetze sie.",
    flicker:
      "Die LEDs flackern. Die Masse ist lose, das Datenkabel lang oder die Spannung schwach. Setz den 330-Ω-Widerstand und den Kondensator bei den LEDs ein und senk die Helligkeit.",
    showing: (led, leds, colour) => `LED ${led} von ${leds}: ${colour}`,
    sound: (leds) => `Alle ${leds} LEDs zeigen Rot, Grün und Blau.`,
    askBrightness: "Wie hell dürfen die LEDs sein?",
    brightnessHint: (leds, most) =>
      `USB versorgt ${leds} LEDs bis ${percent(most / 100)}. Für mehr brauchen sie ein eigenes 5-V-Netzteil.`,
    brightnessLabel: "Prozent",
    colours: { R: "rot", G: "grün", B: "blau" },
    choices: {
      yes: "Ja",
      stops: "Das Licht bleibt unterwegs stehen",
      colour: "Einer fehlt eine Farbe",
      flicker: "Sie flackern",
    },
  },
  lamps: {
    askAny: (pins) => `Hängen Pultlampen an ${pins}?`,
    anyHint: "Hängen Lampen an anderen Pins, nenne sie in der Rig-Datei.",
    ask: "Wessen Lampe leuchtet?",
    askAgain: "Wessen Lampe leuchtet jetzt?",
    hint: "Platz 1 ist von der Spielleitung aus ganz links.",
    dark: (pin) =>
      `Die Lampe an ${pin} ist dunkel. Ihre LED ist verpolt, oder sie braucht einen Transistor und eigene Versorgung. Das lange Bein zeigt zum Pin.`,
    joined: (pin, other, seat) =>
      `${pin} und ${other} schalten beide die Lampe von Platz ${seat}, ihre Kabel berühren sich also. Trenn sie.`,
    learned: (pins) => `Die Lampen hängen an ${pins}.`,
    none: "Die Pulte haben keine Lampen.",
    seat: (seat) => `Platz ${seat}`,
    choices: { dark: "Keine leuchtet", none: "Es gibt keine Lampen" },
    anyChoices: { none: "Es gibt keine Lampen", yes: "Ja" },
  },
  buttons: {
    ask: "Teste jeden Knopf",
    hint: "Jeder Druck sollte beim richtigen Platz und Knopf erscheinen.",
    askPress: (button) => `${button} drücken`,
    stopHint: "Einmal drücken und loslassen. Dient ein Knopf für beides, drück noch mal den Buzzer.",
    pressHint: "Einmal drücken und loslassen. Platz 1 ist von der Spielleitung aus ganz links.",
    silent: "Nichts passiert",
    useBuzzer: "Buzzer für beides nehmen",
    goWithout: "Ohne ihn weiter",
    heldLow: (pins) =>
      `Vielleicht klemmt er, denn etwas hält ${pins} auf Masse. Lös die Kappe und such nach einem blanken Draht.`,
    wireOff:
      "Ein Kabel ist ab oder hängt an einem Pin der LEDs oder Lampen. COM gehört an GND, NO an einen freien Pin.",
    noPin: (button, cause) => `Kein Pin reagiert auf ${button}. ${cause}`,
    taken: (pin, owner) =>
      `Das war ${pin}, also ${owner}. War es der richtige Knopf, teilen sich beide ein Kabel: Gib jedem einen eigenen Pin.`,
    askRelease: (button) => `${button} loslassen`,
    releaseHint: (pin) =>
      `${pin} liegt auf Masse. Bleibt das so, ist der Schalter ein Öffner, und auch das geht.`,
    released: "Niemand drückt ihn",
    found: (pin, button) => `${pin} ist ${button}.`,
    missing: (button) =>
      `Für ${button} gibt es keinen Pin. Der andere Knopf des Platzes, eine Taste oder ein Handy springt ein. Repariere ihn und lern die Pins neu.`,
    learned: (count) => `Die Pins von ${plural(count, "# Knopf", "# Knöpfen")} sind gelernt.`,
    learn: "Pins lernen",
    learnAgain: "Pins neu lernen",
    next: "Alle stimmen",
    stuckOpen:
      "Er ist als Öffner eingestellt, ein Kabelbruch wirkt also wie ein Druck. Repariere das Kabel oder lern die Pins neu.",
    stuckClosed:
      "Seine Kappe klemmt, sein Kabel berührt Masse oder hängt am NC-Kontakt. Lös ihn oder steck das Kabel auf NO.",
    stuck: (pin, button, cause) => `${pin}, ${button}, klemmt. ${cause}`,
    bounces: (pin, button, ms) =>
      `${pin}, ${button}, prellt ${number(ms)} ms lang. Der Schalter ist verschlissen oder ein Kontakt lose. Crimpe neu oder ersetze den Schalter.`,
    names: { buzzer: (seat) => `Buzzer von Platz ${seat}`, stop: (seat) => `Stoppknopf von Platz ${seat}` },
  },
  save: {
    ask: "Als Rig-Datei speichern?",
    emulated:
      "Dieser Aufbau ist emuliert. Nutzt ein echter dieselbe Rig-Datei, ersetzt das Speichern seine Verkabelung.",
    saved: "Gespeichert. Ab jetzt nutzt jedes Spiel diese Verkabelung.",
    done: "Die Rig-Datei ist gespeichert",
    leave: "Werkbank verlassen",
    noCopy: (path, cause) =>
      `Von ${path} lässt sich keine Kopie anlegen: ${cause}. Prüf die Rechte des Ordners und speichere noch mal.`,
    choices: { save: "Speichern", leave: "Ohne Speichern verlassen" },
  },
  refused: {
    answered: "Diese Frage ist schon beantwortet.",
    number: (least, most) => `Gib eine ganze Zahl von ${least} bis ${most} an.`,
    choice: "Wähl eine der Antworten.",
    noRig:
      "Diese Show läuft ohne Aufbau. Starte sie mit --rig auto, oder zum Ausprobieren mit --rig emulated.",
    notEmulated: "Diese Show hat keinen emulierten Aufbau. Starte sie mit --rig emulated.",
    notWired: (seat) =>
      `Der emulierte Aufbau hat keine Knöpfe für Platz ${seat}. Ergänze sie in der Rig-Datei.`,
    closed: "Die Werkbank ist geschlossen. Öffne sie wieder.",
  },
};
