/** What is said of OSC and sACN, in the console and in the terminal. A `place` is such as 192.168.1.50:53000. */
export const stageWords = {
  notAHost: (text: string): string =>
    `“${text}” is not a name or an IPv4 address. Give one such as wled.local or 192.168.1.50, and the port apart.`,
  notAnAddress: (text: string): string => `“${text}” is not an IPv4 address. Give one such as 192.168.1.50.`,
  notAMessage: (text: string): string =>
    `“${text}” is not an OSC message. Start it with a slash, as in /cue/12/start. Only {seat} and {amount} may stand in braces.`,
  pastTheUniverse: (last: number, most: number): string =>
    `That needs channels up to ${last}, and a universe has ${most}. Choose a lower first channel, or fewer LEDs a square.`,
  listedTwice: (place: string): string => `${place} is listed twice. Remove one, or switch it off.`,
  oscOutFlag: "Give a name or an IPv4 address with a port, such as 192.168.1.50:53000.",
  sacnFlag: 'Give a name or an IPv4 address, such as 192.168.1.50 or wled.local:5568, or "multicast".',
  noSuchOutput: "There is no such output, or it is switched off.",

  off: "Switched off.",
  opening: "Looking for it…",
  ready: "Ready. Nothing has been sent yet.",
  sending: "Sending. UDP gives no receipt, so check at the other end.",
  slowName: (host: string): string =>
    `The name ${host} is slow to be found, so nothing is sent to it yet. Check its spelling, or give its address.`,
  unknownName: (host: string): string =>
    `The name ${host} was not found, so nothing is sent to it. Check its spelling, or give its address.`,
  nobodyListens: (place: string): string =>
    `Nothing is listening at ${place}. Start the program there, or check the port.`,
  cannotSend: (place: string, cause: string): string =>
    `Nothing can be sent to ${place} (${cause}). Check the address, and this computer's network.`,

  listening: (port: number): string => `Listening on UDP port ${port}. Nothing has been heard yet.`,
  cannotListen: (port: number, cause: string): string =>
    `OSC cannot be heard on port ${port} (${cause}). Close the program that has the port, or choose another.`,
  heard: (message: string): string => `Last heard: ${message}`,
  refused: (message: string, why: string): string => `Last heard: ${message}. It was refused: ${why}`,
  notOsc: "The last packet could not be read. Send OSC with whole numbers, floats or text.",
  ownCue:
    "bigboard is sending its cues to its own OSC port, and ignores them. Give one of the two another port.",
  unknownAddress: "There is no such address. docs/stage.md lists them.",
  tooManyArguments: "It has too many arguments.",
};
