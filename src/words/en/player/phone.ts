export const phoneWords = {
  wrongCode: "That is not this game's code. Look at the big screen, and try again.",
  nameTaken: "Another phone has that name. If it is yours, ask your teacher to free it.",
  joiningClosed: "There is no list to pick from just now. Type your name.",
  captainsTurn: (captain: string): string => `${captain} is the captain, and plays this turn for the team.`,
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
