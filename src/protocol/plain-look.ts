import type { Look, OwnSound } from "./look.ts";
import { PALETTES } from "./palettes.ts";

/** A show that nobody has dressed. It stands apart from the schema, so that the board's page needs no zod. */
export const PLAIN_LOOK: Look = {
  title: "",
  tagline: "",
  holdingText: "",
  logo: null,
  background: null,
  palette: PALETTES.marquee,
  whammyName: "",
  whammyPlural: "",
  whammyPicture: null,
  hideJoinCode: false,
  prizePictures: [],
  sounds: {},
};

export const PLAIN_SOUND: OwnSound = { file: null, volume: 1 };

/** A picture follows its prize from ruleset to ruleset, however the name is capitalised. */
export function samePrize(one: string, other: string): boolean {
  const plain = (name: string): string => name.normalize().replace(/\s+/g, " ").trim().toLowerCase();
  return plain(one) === plain(other);
}

export function prizePicture({ prizePictures }: Look, name: string): string | null {
  return prizePictures.find(({ prize }) => samePrize(prize, name))?.picture ?? null;
}
