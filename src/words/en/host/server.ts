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
