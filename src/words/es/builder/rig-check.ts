import type { rigCheckWords as english } from "../../en/builder/rig-check.ts";
import { number, percent, plural } from "../grammar.ts";

export const rigCheckWords: typeof english = {
  board: {
    ask: "¿Está conectado el Arduino?",
    hint: "El taller revisa por turno los LED, las lámparas y los botones, y aprende su cableado. Nada se conserva hasta que guardes.",
    next: "Revisar los LED",
    parts: "Cambiar puestos, sonido, marcadores o caras",
    port: (path, description) => `Encontrado ${path}: ${description}.`,
    noArduino:
      "Ningún puerto USB tiene un Arduino. Si hay uno conectado, lo más probable es que el cable solo cargue: prueba otro. Un clon puede necesitar el controlador CH340 en Windows, y en Ubuntu el paquete brltty ocupa su puerto.",
    otherPorts: (paths) => `Si tu placa está entre ${paths}, indícala con --rig.`,
    ownFirmware: "La placa lleva el firmware de bigboard.",
    stockFirmware:
      "La placa lleva el firmware de node-pixel. Se puede jugar, pero las pulsaciones ajustadas se miden peor. En un Uno o un Nano, ejecuta `bigboard flash`.",
    roundTrip: (ms) => `Un mensaje va y vuelve en ${number(ms)} ms.`,
    slowTrip: (ms) =>
      `Un mensaje va y vuelve en ${number(ms)} ms, así que las pantallas irán por detrás del anillo. El ordenador está ocupado o un concentrador es lento: cierra otros programas y conecta la placa directamente.`,
  },
  parts: {
    askSeats: "¿Cuántos puestos tienen botones?",
    seatsHint: "Una partida puede tener más. Los demás juegan con móvil o teclado.",
    seatsLabel: "Puestos",
    askPodiums: "¿Qué tiene cada atril?",
    podiums: { lamps: "Un botón, con o sin lámpara", stops: "Un pulsador y un botón de parar" },
    seats: (seats, pins) =>
      `${plural(seats, "Un puesto tiene", "# puestos tienen")} botones, en ${pins} hasta que el paso Botones lo corrija.`,
    taken: (pins) =>
      `El esquema de esos puestos necesita ${pins}, donde está el anillo u otra pieza. Muévela, o indica los pines de los puestos en el archivo de montaje.`,
    askPiezo: (pin) => `¿Hay un piezo en ${pin}?`,
    askScores: (data, load, clock) => `¿Hay marcadores, con DIN en ${data}, CS en ${load} y CLK en ${clock}?`,
    askFaces: "¿Cuándo debe una tirada mostrar los Whammys en rojo en el anillo?",
    faces: { usual: "En partidas sin preguntas", always: "Siempre", never: "Nunca" },
    otherPins: "Si una pieza está en otros pines, indícalos en el archivo de montaje.",
    fitted: { no: "No", yes: "Sí" },
  },
  extras: {
    askSound: "¿Oyes la señal de cada puesto?",
    call: (seat) => `Señal del puesto ${seat}`,
    soundChoices: { yes: "Sí", silent: "Nada", onePitch: "Todas las notas son iguales" },
    sounds: (pin) => `El piezo de ${pin} suena.`,
    silent: (pin) => `El piezo no suena. Va de ${pin} a GND, pasando por 220 Ω. Revisa los dos cables.`,
    onePitch: "Es un zumbador activo, que tiene su propio tono. Usa un piezo pasivo.",
    askDigits: "¿Empieza cada marcador por el número de su puesto?",
    digitsHint: "El puesto 1 muestra 1-345678, y el puesto 2 muestra 2-345678.",
    digitsChoices: {
      yes: "Sí",
      dark: "Todos están apagados",
      order: "Están en puestos equivocados",
      garbled: "Algunos están apagados o fallan",
    },
    displays: (count) => plural(count, "El marcador funciona.", "Los # marcadores funcionan."),
    dark: (data, load, clock) =>
      `Los marcadores están apagados. El primero necesita DIN en ${data}, CS en ${load}, CLK en ${clock}, 5 V y GND, en el extremo marcado DIN.`,
    order:
      "La cadena debe ir del Arduino al puesto 1, y de cada DOUT al DIN del puesto siguiente. Intercambia los marcadores.",
    garbled:
      "Muchos módulos tienen un diodo en su línea de 5 V, y la tensión cae a lo largo de la cadena. Da a cada uno su cable de 5 V, deja cortos los demás y revisa scores.modules en el archivo de montaje.",
    askEffect: (pin) => `¿Se enciende el efecto de ${pin} un segundo de cada tres?`,
    effectChoices: { yes: "Sí", inverted: "Se apaga un segundo de cada tres", dead: "No cambia" },
    switches: (pin) => `El efecto de ${pin} conmuta.`,
    dead: (pin) =>
      `El efecto de ${pin} no conmuta. Necesita un transistor o un módulo de relé, con su propia alimentación y masa común con el Arduino.`,
  },
  colours: {
    ask: "¿De qué color son los LED?",
    askAgain: "¿Y de qué color son ahora?",
    hint: "Di lo que ves. No todos los LED reciben sus colores en el mismo orden.",
    dark: (pin) =>
      `No hay luz desde ${pin}. El cable de datos está en otro pin o en el extremo DOUT de los LED, o les faltan los 5 V o la masa común con el Arduino. Revisa esos tres cables.`,
    askPin: "¿En qué pin está el cable de datos?",
    pinHint: "Léelo en la placa, sin adivinar: una pulsación cortocircuitaría el pin de un botón.",
    mixed:
      "Un patrón de colores repetido indica LED RGBW, que bigboard no maneja: usa WS2812B. Colores al azar indican una masa suelta o un cable de datos largo: acórtalo, con la resistencia de 330 Ω junto a los LED.",
    frozen:
      "El color no ha cambiado, así que los LED ya no oyen al Arduino. Revisa el cable de datos y la masa.",
    learned: (pin, order) => `Los LED están en ${pin}, y su orden de colores es ${order}.`,
    choices: { R: "Rojo", G: "Verde", B: "Azul", mixed: "Varios colores", dark: "No hay nada encendido" },
  },
  ring: {
    askCount: "¿Cuántos LED hay?",
    countHint: "Cuenta solo los que rodean el tablero, sin el resto sobrante de una tira.",
    countLabel: "LED",
    askEnds: "¿Están encendidos el primer y el último LED?",
    endsHint: "En un anillo son vecinos.",
    tooFew: (leds) => `Hay más de ${leds} LED. Cuéntalos otra vez.`,
    tooMany: (leds) =>
      `El LED ${leds} no se ha encendido. Hay menos, o un LED muerto o una soldadura rota corta los datos antes. Cuenta otra vez, o haz el paso «Cada LED».`,
    askLit: "¿Qué LED está encendido?",
    askLitAgain: "¿Qué LED está encendido ahora?",
    litHint:
      "Mira el tablero como los jugadores. Cuenta en sentido horario desde el LED donde debe empezar la casilla 1.",
    positionLabel: "Posición",
    notNeighbours: (first, second) =>
      `Las posiciones ${first} y ${second} no son vecinas, aunque esos LED van seguidos en el cable. Cuenta otra vez. Si los LED no rodean el tablero en orden, indica los de cada casilla en el archivo de montaje.`,
    learned: (leds, direction, firstLed) =>
      `${leds} LED van ${direction}, y la casilla 1 empieza en el LED ${firstLed}.`,
    askWalk: "¿Va la luz en sentido horario desde la casilla 1?",
    square: (square) => `Casilla ${square}`,
    directions: { clockwise: "en sentido horario", anticlockwise: "en sentido antihorario" },
    endsChoices: { yes: "Sí", short: "Hay dos, pero no el último", long: "Solo hay uno encendido" },
    walkChoices: { yes: "Sí", no: "No, aprender el anillo otra vez" },
  },
  leds: {
    ask: "¿Muestra cada LED, por turno, rojo, verde y azul?",
    stops:
      "La luz se para a medio camino. Cada LED pasa los datos al siguiente, así que el primero apagado está muerto o la soldadura anterior está rota. Vuelve a soldar o cambia ese LED.",
    colour: "A un LED le falta un color, así que uno de sus tres chips está muerto. Cámbialo.",
    flicker:
      "Los LED parpadean. La masa está suelta, el cable de datos es largo o la alimentación es débil. Pon la resistencia de 330 Ω y el condensador junto a los LED, y baja el brillo.",
    showing: (led, leds, colour) => `LED ${led} de ${leds}: ${colour}`,
    sound: (leds) => `Los ${leds} LED muestran rojo, verde y azul.`,
    askBrightness: "¿Cuánto pueden brillar los LED?",
    brightnessHint: (leds, most) =>
      `El USB alimenta ${leds} LED hasta el ${percent(most / 100)}. Para más, necesitan su propia fuente de 5 V.`,
    brightnessLabel: "Porcentaje",
    colours: { R: "rojo", G: "verde", B: "azul" },
    choices: {
      yes: "Sí",
      stops: "La luz se para a medio camino",
      colour: "A uno le falta un color",
      flicker: "Parpadean",
    },
  },
  lamps: {
    askAny: (pins) => `¿Hay lámparas de atril en ${pins}?`,
    anyHint: "Si hay lámparas en otros pines, indícalos en el archivo de montaje.",
    ask: "¿De quién es la lámpara encendida?",
    askAgain: "¿De quién es la lámpara encendida ahora?",
    hint: "El puesto 1 es el más a la izquierda del presentador.",
    dark: (pin) =>
      `La lámpara de ${pin} está apagada. Su LED está al revés, o necesita un transistor y su propia alimentación. La pata larga va hacia el pin.`,
    joined: (pin, other, seat) =>
      `${pin} y ${other} encienden la lámpara del puesto ${seat}, así que sus cables se tocan. Sepáralos.`,
    learned: (pins) => `Las lámparas están en ${pins}.`,
    none: "Los atriles no tienen lámparas.",
    seat: (seat) => `Puesto ${seat}`,
    choices: { dark: "No hay ninguna encendida", none: "No hay lámparas" },
    anyChoices: { none: "No hay lámparas", yes: "Sí" },
  },
  buttons: {
    ask: "Prueba cada botón",
    hint: "Cada pulsación debe aparecer en su puesto y su botón.",
    askPress: (button) => `Pulsa ${button}`,
    stopHint: "Pulsa una vez y suelta. Si un botón sirve para las dos cosas, vuelve a usar el pulsador.",
    pressHint: "Pulsa una vez y suelta. El puesto 1 es el más a la izquierda del presentador.",
    silent: "No pasa nada",
    useBuzzer: "Usar el pulsador para todo",
    goWithout: "Seguir sin él",
    heldLow: (pins) =>
      `Quizá esté atascado, porque algo mantiene ${pins} a masa. Suelta su tapa y busca un cable pelado.`,
    wireOff:
      "Hay un cable suelto, o está en un pin de los LED o de las lámparas. Necesita COM a GND, y NO a un pin libre.",
    noPin: (button, cause) => `Ningún pin cambia con ${button}. ${cause}`,
    taken: (pin, owner) =>
      `Ha sido ${pin}, que es ${owner}. Si has pulsado el botón correcto, los dos comparten cable: da a cada uno su pin.`,
    askRelease: (button) => `Suelta ${button}`,
    releaseHint: (pin) =>
      `${pin} está a masa. Si sigue así, el interruptor es normalmente cerrado, y también vale.`,
    released: "Nadie lo está pulsando",
    found: (pin, button) => `${pin} es ${button}.`,
    missing: (button) =>
      `No hay pin para ${button}. Lo suple el otro botón del puesto, una tecla o un móvil. Repáralo y vuelve a aprender los pines.`,
    learned: (count) => `Aprendidos los pines de ${plural(count, "# botón", "# botones")}.`,
    learn: "Aprender los pines",
    learnAgain: "Aprender los pines otra vez",
    next: "Están todos bien",
    stuckOpen:
      "Está puesto como normalmente cerrado, así que un cable roto parece una pulsación. Repara el cable o vuelve a aprender los pines.",
    stuckClosed:
      "Su tapa está atascada, su cable toca masa o está en el terminal NC. Suéltalo o pasa el cable a NO.",
    stuck: (pin, button, cause) => `${pin}, ${button}, está atascado. ${cause}`,
    bounces: (pin, button, ms) =>
      `${pin}, ${button}, rebota durante ${number(ms)} ms. El interruptor está gastado o hay un terminal flojo. Vuelve a crimparlo o cambia el interruptor.`,
    names: {
      buzzer: (seat) => `el pulsador del puesto ${seat}`,
      stop: (seat) => `el botón de parar del puesto ${seat}`,
    },
  },
  save: {
    ask: "¿Guardar esto como archivo de montaje?",
    emulated: "Este montaje es emulado. Si uno real usa el mismo archivo, guardar sustituye su cableado.",
    saved: "Guardado. Desde ahora, todas las partidas usan este cableado.",
    done: "El archivo de montaje está guardado",
    leave: "Salir del taller",
    noCopy: (path, cause) =>
      `No se puede guardar una copia de ${path}: ${cause}. Revisa los permisos de la carpeta y guarda de nuevo.`,
    choices: { save: "Guardar", leave: "Salir sin guardar" },
  },
  refused: {
    answered: "Esa pregunta ya se ha respondido.",
    number: (least, most) => `Indica un número entero de ${least} a ${most}.`,
    choice: "Elige una de las opciones.",
    noRig:
      "Este juego funciona sin montaje. Arráncalo con --rig auto, o con --rig emulated para probar el taller.",
    notEmulated: "Este juego no tiene montaje emulado. Arráncalo con --rig emulated.",
    notWired: (seat) =>
      `El montaje emulado no tiene botones para el puesto ${seat}. Añádelos al archivo de montaje.`,
    closed: "El taller está cerrado. Ábrelo de nuevo.",
  },
};
