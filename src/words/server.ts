export const connectionWords = {
  offline: "There is no connection to the show, so nothing was sent. Try again in a moment.",
  noReply: "The connection dropped before the show answered. Check whether that took effect.",
  tooLarge: (limitKb: number): string => `That is too much to send at once. The limit is ${limitKb} kB.`,
};

export const serverWords = {
  portInUse: (port: number): string =>
    `Port ${port} is in use. Stop the program that has it, or give another with --port (0 takes a free one).`,
  cannotListen: (port: number, cause: string): string =>
    `Cannot listen on port ${port}: ${cause}. Give another with --port (0 takes a free one).`,
  wrongKey:
    "This page needs the host key. Open the console's link that bigboard printed as it started, or scan the QR code on a console that is open.",
  needsBearer: 'This needs the host key, in a header "Authorization: Bearer KEY".',
  foreignHost:
    "bigboard does not answer to that name. Use this computer's IP address, localhost, or its name ending in .local.",
  foreignOrigin: "Another website may not use this show.",
  notJson: 'Send one JSON object, such as {"type":"next"}.',
  badMessage: "That message was not understood. docs/api.md lists the messages.",
  helloFirst: 'Send one "hello" message, before anything else.',
  watchOnly: "A board only watches. Commands come from the host or from a phone.",
  notFound: "There is no such page. Phones join at /join, and the projector's page is /board.",
  notBuilt: "The pages have not been built. Run `npm run build`, and start bigboard again.",
  wrongMethod: (method: string): string => `This address takes ${method} only.`,
  tooFast: "That is too many requests at once. Wait a moment, and try again.",
  flood: "This page sent far too many messages, and was disconnected.",
  full: (limit: number): string => `The show is full, at ${limit} connections. Close some pages.`,
  fullFromAddress: (limit: number): string =>
    `This device already has ${limit} connections to the show. Close some pages.`,
  fault: "That failed because of a fault in bigboard. The show goes on, and the terminal has the details.",
};

export const phoneWords = {
  wrongCode: "That is not this game's code. Look at the big screen, and try again.",
  alreadySeated: "This phone already has a seat. Leave it first.",
  tooManyPhones: (limit: number): string =>
    `This game already has ${limit} phones, which is the most it takes.`,
  noSeat: "This phone has no seat yet.",
  noSuchPhone: "That phone has left.",
  noSeatToGive: "Computer players have every seat. Choose a seat for this phone, or start another game.",
  computersSeat: (seat: number): string => `A computer player has seat ${seat}. Choose another seat.`,
  nothingToPick: "Your seat has nothing to pick just now.",
  noSuchChoice: "There is no such choice.",
  noSuchAddress: (address: string): string =>
    `This computer has no address ${address}. Choose one from the list.`,
  noNetwork:
    "This computer is on no network, so phones cannot reach it. Join the room's Wi-Fi, or start a hotspot.",
  noPhoneYet: (address: string, others: boolean): string =>
    `No phone has reached ${address} yet. Put the phones on the same Wi-Fi as this computer${others ? ", or choose another address" : ""}, and let bigboard through the firewall. School and guest networks often keep devices apart: a hotspot gets round that.`,
};
