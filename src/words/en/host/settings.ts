import { plural } from "../grammar.ts";

/** The Settings tab. */
export const settingsWords = {
  show: "The show",
  language: "Language",
  switches: {
    muted: { label: "Mute", help: "The board makes no sound." },
    calm: { label: "Calm mode", help: "A softer board and ring, with the same timing." },
    autoHost: { label: "Auto-host", help: "The game runs with nobody at the console." },
    multipleChoice: {
      label: "Multiple choice",
      help: "The buzzer picks from the choices, so nobody need judge.",
    },
  },
  volume: "Volume",
  secondDevice: "Console on a second device",
  secondDeviceHelp:
    "Scan a code to host from a phone or tablet on the same network. It holds the host key, so keep it off the projector.",
  showCode: "Show the code",
  hideCode: "Hide the code",
  codeLabel: "QR code that opens this console",
  noNetwork: "This computer has no network address that another device could reach. Join a network first.",
  quit: "Quit",
  quitTitle: "Quit bigboard",
  quitHelp:
    "Closing this page leaves the show running. Quit ends it, and keeps everything for the next start.",
  quitWarning: "The board and every phone will lose the show.",
  quitMidGame:
    "A game is in play. The board and every phone will lose the show, and the game comes back, paused, at the next start.",
  stopped: "bigboard has stopped",
  stoppedHelp: "You can close this page. To play again, start bigboard as you did before.",
  buttons: "Keys and gamepads",
  buttonsHelp:
    "Choose a box, then press the key, or the button on a gamepad or arcade encoder. Delete clears it and Esc leaves it. A seat's buzzer and stop may share one. They are kept in this browser.",
  host: "Host",
  controls: {
    next: "Next step",
    pause: "Pause",
    undo: "Undo",
    redo: "Redo",
    type: "Type an answer",
    joinCode: "Join code",
    holding: "Holding slide",
    black: "Black",
    buzzer: "Buzzer",
    stop: "Stop",
  },
  option: (number: number): string => `Option ${number}`,
  pick: (number: number): string => `Pick ${number}`,
  unbound: "None",
  listening: "Press it now…",
  takenFrom: (input: string, owner: string, control: string): string =>
    `${input} was in use. Choose something else for: ${owner}, ${control}.`,
  reset: "Reset keys and gamepads",
  padsSeen: (count: number): string =>
    count === 0
      ? "No gamepad seen. Plug one in and press any of its buttons."
      : `${plural(count, "# gamepad", "# gamepads")} connected.`,
  padButton: (pad: number, button: number): string => `Pad ${pad} button ${button}`,
  padAxis: (pad: number, axis: number, sign: string): string => `Pad ${pad} stick ${axis}${sign}`,
  moreSeats: "Seats 4 to 6",
  keyNames: {
    Ctrl: "Ctrl",
    Shift: "Shift",
    Space: "Space",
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
