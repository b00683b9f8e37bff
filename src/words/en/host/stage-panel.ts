/** The console's panel for OSC and sACN. */
export const stagePanelWords = {
  title: "Stage: lights, cues and buttons",
  help: "Nothing is sent or heard until you add it here. docs/stage.md has recipes for WLED, QLab, Companion and OBS.",
  kinds: {
    oscOut: {
      title: "OSC out",
      help: "Sends every cue to a sound or lighting desk.",
      add: "Add a destination",
    },
    sacn: {
      title: "Lights over sACN",
      help: "Sends the ring and the podiums' colours to an LED strip or DMX fixtures. A network ring can lag: the board shows the square that counts.",
      add: "Add lights",
    },
    oscIn: {
      title: "OSC in",
      help: "Takes commands of play and the seats' buttons. OSC has no key, so only this computer and the addresses that you list are heard.",
      add: "Listen for OSC",
    },
  },
  on: "On",
  test: "Test",
  edit: "Edit",
  remove: "Remove",
  save: "Save",
  cancel: "Cancel",
  /** Names a button for a screen reader, as in "Test: wled.local:5568". */
  actionOn: (action: string, subject: string): string => `${action}: ${subject}`,
  testSent: "A test was sent.",
  testPattern: "The lights show red, green and blue, and then each square in turn.",
  fromFlag: "From the command line, for this run",

  host: "Name or address",
  port: "Port",
  ownMessages: "Cues with another address",
  ownMessagesHelp:
    "Arguments follow after spaces. {seat} and {amount} are filled in, as in /cue/1{seat}/start.",
  cue: "Cue",
  message: "Send instead",
  addCue: "Give a cue another address",
  onlyThese: "Send no other cues",

  multicast: "Multicast",
  adapter: "From this computer's address",
  anyAdapter: "Automatic",
  universe: "Universe",
  firstChannel: "First channel",
  priority: "Priority",
  ledsPerSquare: "LEDs a square",
  channels: (universe: number, first: number, seatsFrom: number, last: number): string =>
    first === seatsFrom
      ? `Universe ${universe}: the seats on channels ${first} to ${last}`
      : `Universe ${universe}: the ring on channels ${first} to ${seatsFrom - 1}, the seats on ${seatsFrom} to ${last}`,

  onPort: (port: number): string => `Port ${port}`,
  allow: "Also hear these addresses, with commas between",
  hears: (addresses: string): string =>
    addresses ? `Hears this computer and ${addresses}` : "Hears this computer alone",
  stranger: (address: string): string => `${address} sent something, and was ignored.`,
  allowStranger: (address: string): string => `Hear ${address}`,
};
