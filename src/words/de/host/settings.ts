import type { settingsWords as english } from "../../en/host/settings.ts";
import { plural } from "../grammar.ts";

export const settingsWords: typeof english = {
  show: "Die Show",
  language: "Sprache",
  switches: {
    muted: { label: "Stumm", help: "Die Spielwand gibt keinen Ton aus." },
    calm: { label: "Ruhiger Modus", help: "Spielwand und Ring sind sanfter, bei gleichem Tempo." },
    autoHost: { label: "Automatik", help: "Das Spiel läuft, ohne dass jemand an der Konsole sitzt." },
    multipleChoice: {
      label: "Antworten zur Auswahl",
      help: "Wer buzzert, wählt aus der Auswahl. Niemand muss werten.",
    },
  },
  volume: "Lautstärke",
  secondDevice: "Konsole auf einem zweiten Gerät",
  secondDeviceHelp:
    "Scanne einen Code, um mit Handy oder Tablet im selben Netz zu moderieren. Er enthält den Schlüssel und gehört nicht auf den Beamer.",
  showCode: "Code zeigen",
  hideCode: "Code verbergen",
  codeLabel: "QR-Code, der diese Konsole öffnet",
  noNetwork:
    "Dieser Computer hat keine Adresse, die ein anderes Gerät erreicht. Verbinde ihn zuerst mit einem Netz.",
  quit: "Beenden",
  quitTitle: "bigboard beenden",
  quitHelp:
    "Schließt du diese Seite, läuft die Show weiter. Beenden stoppt sie und bewahrt alles für den nächsten Start.",
  quitWarning: "Die Spielwand und alle Handys verlieren die Show.",
  quitMidGame:
    "Ein Spiel läuft. Die Spielwand und alle Handys verlieren die Show. Beim nächsten Start ist das Spiel pausiert wieder da.",
  stopped: "bigboard ist beendet",
  stoppedHelp: "Du kannst diese Seite schließen. Zum Weiterspielen starte bigboard wie zuvor.",
  buttons: "Tasten und Gamepads",
  buttonsHelp:
    "Wähl ein Feld und drück dann die Taste oder den Knopf am Gamepad oder Arcade-Encoder. Entf leert es, Esc verlässt es. Buzzer und Stopp eines Platzes dürfen dieselbe Taste haben. Dieser Browser merkt sich alles.",
  host: "Spielleitung",
  controls: {
    next: "Nächster Schritt",
    pause: "Pause",
    undo: "Zurück",
    redo: "Vor",
    type: "Antwort tippen",
    joinCode: "Spielcode",
    holding: "Pausenbild",
    black: "Schwarz",
    buzzer: "Buzzer",
    stop: "Stopp",
  },
  option: (place) => `Option ${place}`,
  pick: (place) => `Wahl ${place}`,
  unbound: "Keine",
  listening: "Jetzt drücken…",
  takenFrom: (input, owner, control) => `${input} war belegt. Wähl etwas anderes für: ${owner}, ${control}.`,
  reset: "Tasten und Gamepads zurücksetzen",
  padsSeen: (count) =>
    count === 0
      ? "Kein Gamepad erkannt. Steck eins ein und drück einen seiner Knöpfe."
      : `${plural(count, "# Gamepad", "# Gamepads")} verbunden.`,
  padButton: (pad, button) => `Pad ${pad} Knopf ${button}`,
  padAxis: (pad, axis, sign) => `Pad ${pad} Achse ${axis}${sign}`,
  moreSeats: "Plätze 4 bis 6",
  keyNames: {
    Ctrl: "Strg",
    Shift: "⇧",
    Space: "Leertaste",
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
