import { and } from "../grammar.ts";

/** The frame around every tab of the host's console. */
export const consoleWords = {
  title: "bigboard console",
  brand: "bigboard",
  sections: "Sections",
  tabGroups: { run: "Run", prepare: "Prepare" },
  tabs: {
    play: "Play",
    library: "Questions",
    phones: "Phones",
    rulesets: "Boards",
    look: "Show",
    classroom: "Class",
    heats: "Heats",
    games: "Games",
    bench: "Bench",
    settings: "Settings",
  },
  list: (items: readonly string[]): string => and(items),
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  connecting: "Connecting to bigboard…",
  connectionLost:
    "The console has lost bigboard and keeps trying to reach it. Check that bigboard is still running, and that this device is on its network.",
  dropHere: "Drop a file of questions, or a show file",
  droppedOnOneScreen: "The file waits in Questions until you leave one-screen mode, since it holds answers.",
  stuck: (seat: number, button: "buzzer" | "stop"): string =>
    `Seat ${seat}'s ${button === "stop" ? "stop button" : "buzzer"} is stuck down. Free it, or use its key on the keyboard.`,
  rig: {
    searching: "Looking for the Arduino",
    connected: "Arduino ready",
    emulated: "Emulated Arduino",
    lost: "Arduino lost",
  },
  phones: (count: number, troubled: number): string =>
    `${count === 1 ? "1 phone" : `${count} phones`}${troubled > 0 ? `, ${troubled} slow or away` : ""}`,
  phonesWaiting: (count: number): string =>
    count === 1
      ? "A phone is waiting for you to let it in."
      : `${count} phones are waiting for you to let them in.`,
  seePhones: "See phones",
  keyTitle: "This console needs the host key",
  keyHelp:
    "Open the host address that bigboard printed when it started, or scan the code under Settings on a console that is already open. You can also paste that address here.",
  keyField: "Host key or address",
  keyWrong: "That key is not this show's.",
  keyOpen: "Open the console",
};
