import type { rigCheckWords as english } from "../../en/builder/rig-check.ts";
import { number, percent, plural } from "../grammar.ts";

export const rigCheckWords: typeof english = {
  board: {
    ask: "L’Arduino est-il branché ?",
    hint: "L’atelier vérifie tour à tour les LED, les lampes et les boutons, et apprend leur câblage. Rien n’est gardé avant que vous enregistriez.",
    next: "Vérifier les LED",
    parts: "Changer places, son, afficheurs ou faces",
    port: (path, description) => `Trouvé ${path} : ${description}.`,
    noArduino:
      "Aucun port USB n’a d’Arduino. S’il y en a un, le câble ne sert sans doute qu’à charger : essayez-en un autre. Un clone peut demander le pilote CH340 sous Windows, et sous Ubuntu le paquet brltty prend son port.",
    otherPorts: (paths) => `Si votre carte est parmi ${paths}, désignez-la avec --rig.`,
    ownFirmware: "La carte a le micrologiciel de bigboard.",
    stockFirmware:
      "La carte a le micrologiciel de node-pixel. Le jeu marche, mais les buzz serrés sont mal départagés. Sur un Uno ou un Nano, lancez `bigboard flash`.",
    roundTrip: (ms) => `Un message fait l’aller-retour en ${number(ms)} ms.`,
    slowTrip: (ms) =>
      `Un message fait l’aller-retour en ${number(ms)} ms, les écrans seront donc en retard sur l’anneau. L’ordinateur est chargé ou un hub est lent : fermez d’autres programmes, et branchez la carte directement.`,
  },
  parts: {
    askSeats: "Combien de places ont des boutons ?",
    seatsHint: "Une partie peut en avoir plus. Les autres jouent alors au téléphone ou au clavier.",
    seatsLabel: "Places",
    askPodiums: "Qu’y a-t-il sur chaque pupitre ?",
    podiums: { lamps: "Un bouton, avec ou sans lampe", stops: "Un buzzer et un bouton stop" },
    seats: (seats, pins) =>
      `${plural(seats, "Une place a", "# places ont")} des boutons, sur ${pins} en attendant l’étape Boutons.`,
    taken: (pins) =>
      `Le schéma de ces places demande ${pins}, où se trouve l’anneau ou une autre pièce. Déplacez-la, ou indiquez les broches des places dans le fichier de montage.`,
    askPiezo: (pin) => `Y a-t-il un piézo sur ${pin} ?`,
    askScores: (data, load, clock) =>
      `Y a-t-il des afficheurs, avec DIN sur ${data}, CS sur ${load} et CLK sur ${clock} ?`,
    askFaces: "Quand un lancer doit-il montrer les Whammys en rouge sur l’anneau ?",
    faces: { usual: "Dans les parties sans questions", always: "Toujours", never: "Jamais" },
    otherPins: "Pour une pièce sur d’autres broches, indiquez-les dans le fichier de montage.",
    fitted: { no: "Non", yes: "Oui" },
  },
  extras: {
    askSound: "Entendez-vous le signal de chaque place ?",
    call: (seat) => `Signal de la place ${seat}`,
    soundChoices: { yes: "Oui", silent: "Rien", onePitch: "Toutes les notes sont pareilles" },
    sounds: (pin) => `Le piézo sur ${pin} sonne.`,
    silent: (pin) => `Le piézo est muet. Il va de ${pin} à GND, à travers 220 Ω. Vérifiez les deux fils.`,
    onePitch: "C’est un vibreur actif, qui a sa propre note. Prenez un piézo passif.",
    askDigits: "Chaque afficheur commence-t-il par le numéro de sa place ?",
    digitsHint: "La place 1 affiche 1-345678, et la place 2 affiche 2-345678.",
    digitsChoices: {
      yes: "Oui",
      dark: "Tous sont éteints",
      order: "Ils sont aux mauvaises places",
      garbled: "Certains sont éteints ou brouillés",
    },
    displays: (count) => plural(count, "L’afficheur marche.", "Les # afficheurs marchent."),
    dark: (data, load, clock) =>
      `Les afficheurs sont éteints. Le premier demande DIN sur ${data}, CS sur ${load}, CLK sur ${clock}, 5 V et GND, du côté marqué DIN.`,
    order:
      "La chaîne doit aller de l’Arduino à la place 1, et de chaque DOUT au DIN de la place suivante. Échangez les afficheurs.",
    garbled:
      "Bien des modules ont une diode sur leur 5 V, et la tension baisse le long de la chaîne. Donnez à chacun son fil de 5 V, gardez les autres courts, et vérifiez scores.modules dans le fichier de montage.",
    askEffect: (pin) => `L’effet sur ${pin} s’allume-t-il une seconde sur trois ?`,
    effectChoices: { yes: "Oui", inverted: "Il s’éteint une seconde sur trois", dead: "Il ne change pas" },
    switches: (pin) => `L’effet sur ${pin} commute.`,
    dead: (pin) =>
      `L’effet sur ${pin} ne commute pas. Il lui faut un transistor ou un module relais, avec sa propre alimentation et une masse commune avec l’Arduino.`,
  },
  colours: {
    ask: "De quelle couleur sont les LED ?",
    askAgain: "Et maintenant, de quelle couleur ?",
    hint: "Dites ce que vous voyez. Les LED ne prennent pas toutes leurs couleurs dans le même ordre.",
    dark: (pin) =>
      `Pas de lumière depuis ${pin}. Le fil de données est sur une autre broche ou du côté DOUT des LED, ou il leur manque le 5 V ou une masse commune avec l’Arduino. Vérifiez ces trois fils.`,
    askPin: "Sur quelle broche est le fil de données ?",
    pinHint:
      "Lisez-le sur la carte, sans deviner : un appui mettrait la broche d’un bouton en court-circuit.",
    mixed:
      "Un motif de couleurs répété indique des LED RGBW, que bigboard ne pilote pas : prenez des WS2812B. Des couleurs au hasard indiquent une masse lâche ou un long fil de données : raccourcissez-le, avec la résistance de 330 Ω côté LED.",
    frozen:
      "La couleur n’a pas changé, les LED n’entendent donc plus l’Arduino. Vérifiez le fil de données et la masse.",
    learned: (pin, order) => `Les LED sont sur ${pin}, et l’ordre de leurs couleurs est ${order}.`,
    choices: { R: "Rouge", G: "Vert", B: "Bleu", mixed: "Plusieurs couleurs", dark: "Rien n’est allumé" },
  },
  ring: {
    askCount: "Combien y a-t-il de LED ?",
    countHint: "Ne comptez que celles qui font le tour du tableau, sans le bout restant d’un ruban.",
    countLabel: "LED",
    askEnds: "La première et la dernière LED sont-elles allumées ?",
    endsHint: "Sur un anneau, elles sont voisines.",
    tooFew: (leds) => `Il y a plus de ${leds} LED. Recomptez-les.`,
    tooMany: (leds) =>
      `La LED ${leds} ne s’est pas allumée. Il y en a moins, ou une LED morte ou une soudure cassée arrête les données avant elle. Recomptez, ou lancez l’étape « Chaque LED ».`,
    askLit: "Quelle LED est allumée ?",
    askLitAgain: "Quelle LED est allumée maintenant ?",
    litHint:
      "Faites face au tableau comme les joueurs. Comptez dans le sens horaire, depuis la LED où doit commencer la case 1.",
    positionLabel: "Position",
    notNeighbours: (first, second) =>
      `Les positions ${first} et ${second} ne sont pas voisines, alors que ces LED se suivent sur le fil. Recomptez. Si les LED ne font pas le tour dans l’ordre, listez celles de chaque case dans le fichier de montage.`,
    learned: (leds, direction, firstLed) =>
      `${leds} LED tournent ${direction}, et la case 1 commence à la LED ${firstLed}.`,
    askWalk: "La lumière part-elle de la case 1 dans le sens horaire ?",
    square: (square) => `Case ${square}`,
    directions: { clockwise: "dans le sens horaire", anticlockwise: "dans le sens antihoraire" },
    endsChoices: { yes: "Oui", short: "Deux le sont, mais pas la dernière", long: "Une seule est allumée" },
    walkChoices: { yes: "Oui", no: "Non, réapprendre l’anneau" },
  },
  leds: {
    ask: "Chaque LED montre-t-elle tour à tour du rouge, du vert et du bleu ?",
    stops:
      "La lumière s’arrête en route. Chaque LED passe les données à la suivante : la première éteinte est morte, ou la soudure avant elle est cassée. Ressoudez, ou remplacez cette LED.",
    colour: "Il manque une couleur à une LED, l’une de ses trois puces est donc morte. Remplacez-la.",
    flicker:
      "Les LED scintillent. La masse est lâche, le fil de données long, ou l’alimentation faible. Montez la résistance de 330 Ω et le condensateur côté LED, et baissez la luminosité.",
    showing: (led, leds, colour) => `LED ${led} sur ${leds} : ${colour}`,
    sound: (leds) => `Les ${leds} LED montrent du rouge, du vert et du bleu.`,
    askBrightness: "Quelle luminosité pour les LED ?",
    brightnessHint: (leds, most) =>
      `L’USB alimente ${leds} LED jusqu’à ${percent(most / 100)}. Au-delà, il leur faut leur propre alimentation 5 V.`,
    brightnessLabel: "Pourcentage",
    colours: { R: "rouge", G: "vert", B: "bleu" },
    choices: {
      yes: "Oui",
      stops: "La lumière s’arrête en route",
      colour: "Il manque une couleur à l’une",
      flicker: "Elles scintillent",
    },
  },
  lamps: {
    askAny: (pins) => `Y a-t-il des lampes de pupitre sur ${pins} ?`,
    anyHint: "Pour des lampes sur d’autres broches, indiquez-les dans le fichier de montage.",
    ask: "Quelle lampe est allumée ?",
    askAgain: "Quelle lampe est allumée maintenant ?",
    hint: "La place 1 est la plus à gauche de l’animateur.",
    dark: (pin) =>
      `La lampe sur ${pin} est éteinte. Sa LED est à l’envers, ou il lui faut un transistor et sa propre alimentation. La patte longue va vers la broche.`,
    joined: (pin, other, seat) =>
      `${pin} et ${other} allument toutes deux la lampe de la place ${seat}, leurs fils se touchent donc. Séparez-les.`,
    learned: (pins) => `Les lampes sont sur ${pins}.`,
    none: "Les pupitres n’ont pas de lampes.",
    seat: (seat) => `Place ${seat}`,
    choices: { dark: "Aucune n’est allumée", none: "Il n’y a pas de lampes" },
    anyChoices: { none: "Il n’y a pas de lampes", yes: "Oui" },
  },
  buttons: {
    ask: "Essayez chaque bouton",
    hint: "Chaque appui doit apparaître à la bonne place et au bon bouton.",
    askPress: (button) => `Appuyez sur ${button}`,
    stopHint: "Appuyez une fois et relâchez. Si un seul bouton sert aux deux, rappuyez sur le buzzer.",
    pressHint: "Appuyez une fois et relâchez. La place 1 est la plus à gauche de l’animateur.",
    silent: "Rien ne se passe",
    useBuzzer: "Le buzzer sert aux deux",
    goWithout: "Continuer sans lui",
    heldLow: (pins) =>
      `Il est peut-être coincé, car quelque chose tient ${pins} à la masse. Libérez son capuchon, et cherchez un fil dénudé.`,
    wireOff:
      "Un fil est défait, ou sur une broche des LED ou des lampes. Il faut COM sur GND, et NO sur une broche libre.",
    noPin: (button, cause) => `Aucune broche ne bouge avec ${button}. ${cause}`,
    taken: (pin, owner) =>
      `C’était ${pin}, qui est ${owner}. Si c’était le bon bouton, les deux partagent un fil : donnez à chacun sa broche.`,
    askRelease: (button) => `Relâchez ${button}`,
    releaseHint: (pin) =>
      `${pin} est à la masse. Si elle y reste, le contact est normalement fermé, ce qui marche aussi.`,
    released: "Personne n’appuie",
    found: (pin, button) => `${pin} est ${button}.`,
    missing: (button) =>
      `Il n’y a pas de broche pour ${button}. L’autre bouton de la place, une touche ou un téléphone le remplace. Réparez-le, puis réapprenez les broches.`,
    learned: (count) => `Broches apprises pour ${plural(count, "# bouton", "# boutons")}.`,
    learn: "Apprendre les broches",
    learnAgain: "Réapprendre les broches",
    next: "Tout est bon",
    stuckOpen:
      "Il est réglé normalement fermé, un fil cassé ressemble donc à un appui. Réparez le fil, ou réapprenez les broches.",
    stuckClosed:
      "Son capuchon est coincé, son fil touche la masse, ou il est sur la borne NC. Libérez-le, ou mettez le fil sur NO.",
    stuck: (pin, button, cause) => `${pin}, ${button}, est coincé. ${cause}`,
    bounces: (pin, button, ms) =>
      `${pin}, ${button}, rebondit pendant ${number(ms)} ms. Le contact est usé ou une cosse est lâche. Sertissez-la à nouveau, ou remplacez le contact.`,
    names: {
      buzzer: (seat) => `le buzzer de la place ${seat}`,
      stop: (seat) => `le bouton stop de la place ${seat}`,
    },
  },
  save: {
    ask: "Enregistrer comme fichier de montage ?",
    emulated: "Ce montage est émulé. Si un vrai utilise le même fichier, enregistrer remplace son câblage.",
    saved: "Enregistré. Toutes les parties utilisent désormais ce câblage.",
    done: "Le fichier de montage est enregistré",
    leave: "Quitter l’atelier",
    noCopy: (path, cause) =>
      `Impossible de garder une copie de ${path} : ${cause}. Vérifiez les droits du dossier, et réenregistrez.`,
    choices: { save: "Enregistrer", leave: "Quitter sans enregistrer" },
  },
  refused: {
    answered: "Cette question a déjà reçu sa réponse.",
    number: (least, most) => `Indiquez un nombre entier de ${least} à ${most}.`,
    choice: "Prenez l’un des choix.",
    noRig:
      "Ce jeu tourne sans montage. Démarrez-le avec --rig auto, ou avec --rig emulated pour essayer l’atelier.",
    notEmulated: "Ce jeu n’a pas de montage émulé. Démarrez-le avec --rig emulated.",
    notWired: (seat) =>
      `Le montage émulé n’a pas de boutons pour la place ${seat}. Ajoutez-les au fichier de montage.`,
    closed: "L’atelier est fermé. Rouvrez-le.",
  },
};
