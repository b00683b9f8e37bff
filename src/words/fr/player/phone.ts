import type { phoneWords as english } from "../../en/player/phone.ts";

export const phoneWords: typeof english = {
  wrongCode: "Ce n’est pas le code de cette partie. Regarde le grand écran et réessaie.",
  nameTaken: "Un autre téléphone a ce nom. Si c’est le tien, demande à ton prof de le libérer.",
  joiningClosed: "Il n’y a pas de liste pour l’instant. Tape ton nom.",
  captainsTurn: (captain) => `${captain} est capitaine et joue ce tour pour l’équipe.`,
  alreadySeated: "Ce téléphone a déjà une place. Quitte-la d’abord.",
  tooManyPhones: (limit) => `Cette partie a déjà ${limit} téléphones, le maximum.`,
  noSeat: "Ce téléphone n’a pas encore de place.",
  noSuchPhone: "Ce téléphone est parti.",
  noSeatToGive:
    "Des ordis occupent toutes les places. Choisissez une place pour ce téléphone, ou lancez une autre partie.",
  computersSeat: (seat) => `Un ordi occupe la place ${seat}. Choisissez-en une autre.`,
  nothingToPick: "Ta place n’a rien à choisir pour l’instant.",
  noSuchChoice: "Ce choix n’existe pas.",
  noSuchAddress: (address) => `Cet ordinateur n’a pas l’adresse ${address}. Choisissez-en une dans la liste.`,
  noNetwork:
    "Cet ordinateur n’est sur aucun réseau, les téléphones ne peuvent pas le joindre. Rejoignez le Wi-Fi de la salle, ou activez un partage de connexion.",
  noPhoneYet: (address, others) =>
    `Aucun téléphone n’a encore joint ${address}. Mettez les téléphones sur le Wi-Fi de cet ordinateur${others ? ", ou choisissez une autre adresse" : ""}, et autorisez bigboard dans le pare-feu. Les réseaux d’école et d’invités isolent souvent les appareils : un partage de connexion contourne cela.`,
};
