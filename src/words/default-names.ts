import { MAX_SEATS, seatsUpTo } from "../../machines/rules/basics.ts";
import type { Language } from "../protocol/languages.ts";
import { gameWords as de } from "./de/host/game.ts";
import { gameWords as en } from "./en/host/game.ts";
import { gameWords as es } from "./es/host/game.ts";
import { gameWords as fr } from "./fr/host/game.ts";

const DEFAULT_NAMES = new Set(
  Object.values({ en, es, de, fr } satisfies Record<Language, unknown>).flatMap(({ defaultName }) =>
    seatsUpTo(MAX_SEATS).map(defaultName),
  ),
);

/** Such as "Player 2". It may be another podium's, or from before the language was changed. */
export function isDefaultName(name: string): boolean {
  return DEFAULT_NAMES.has(name);
}
