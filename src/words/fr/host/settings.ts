import type { settingsWords as english } from "../../en/host/settings.ts";
import { plural } from "../grammar.ts";

export const settingsWords: typeof english = {
  show: "Le jeu",
  language: "Langue",
  switches: {
    muted: { label: "Muet", help: "Le tableau ne fait aucun son." },
    calm: { label: "Mode calme", help: "Un tableau et un anneau plus doux, au même rythme." },
    autoHost: { label: "Mode automatique", help: "La partie tourne sans personne à la console." },
    multipleChoice: {
      label: "Choix multiple",
      help: "Qui buzze répond parmi les choix, personne n’a donc à juger.",
    },
  },
  volume: "Volume",
  secondDevice: "Console sur un second appareil",
  secondDeviceHelp:
    "Scannez un code pour animer depuis un téléphone ou une tablette du même réseau. Il contient la clé : ne le projetez pas.",
  showCode: "Montrer le code",
  hideCode: "Cacher le code",
  codeLabel: "QR code qui ouvre cette console",
  noNetwork:
    "Cet ordinateur n’a pas d’adresse qu’un autre appareil puisse joindre. Rejoignez d’abord un réseau.",
  quit: "Quitter",
  quitTitle: "Quitter bigboard",
  quitHelp:
    "Fermer cette page laisse tourner le jeu. Quitter l’arrête, et garde tout pour le prochain démarrage.",
  quitWarning: "Le tableau et tous les téléphones perdront le jeu.",
  quitMidGame:
    "Une partie est en cours. Le tableau et tous les téléphones perdront le jeu, et la partie reviendra, en pause, au prochain démarrage.",
  stopped: "bigboard est arrêté",
  stoppedHelp: "Vous pouvez fermer cette page. Pour rejouer, démarrez bigboard comme avant.",
  buttons: "Touches et manettes",
  buttonsHelp:
    "Choisissez une case, puis appuyez sur la touche, ou sur le bouton d’une manette ou d’un encodeur d’arcade. Suppr l’efface et Échap la quitte. Le buzzer et le stop d’une place peuvent être les mêmes. Ce navigateur les retient.",
  host: "Animateur",
  controls: {
    next: "Suite",
    pause: "Pause",
    undo: "Annuler",
    redo: "Rétablir",
    type: "Saisie",
    joinCode: "Code",
    holding: "Attente",
    black: "Noir",
    buzzer: "Buzzer",
    stop: "Stop",
  },
  option: (place) => `Option ${place}`,
  pick: (place) => `Choix ${place}`,
  unbound: "Aucune",
  listening: "Appuyez…",
  takenFrom: (input, owner, control) =>
    `${input} servait déjà. Choisissez autre chose pour : ${owner}, ${control}.`,
  reset: "Réinitialiser touches et manettes",
  padsSeen: (count) =>
    count === 0
      ? "Aucune manette détectée. Branchez-en une et appuyez sur un de ses boutons."
      : plural(count, "# manette connectée.", "# manettes connectées."),
  padButton: (pad, button) => `Manette ${pad} bouton ${button}`,
  padAxis: (pad, axis, sign) => `Manette ${pad} axe ${axis}${sign}`,
  moreSeats: "Places 4 à 6",
  keyNames: {
    Ctrl: "Ctrl",
    Shift: "Maj",
    Space: "Espace",
    Slash: "/",
    Comma: ",",
    Period: ".",
    Minus: "-",
    Equal: "=",
    Semicolon: ";",
    Backslash: "\\",
    BracketLeft: "[",
    BracketRight: "]",
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  },
};
