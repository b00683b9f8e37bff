import { listOf } from "./vocabulary.ts";

/** How a language spells a number from 0 to 99, with no accent and no space. */
type Spelling = (value: number) => string | undefined;

const DE =
  listOf(`null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn
  sechzehn siebzehn achtzehn neunzehn`);
const DE_TENS = listOf("zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig");
const ES =
  listOf(`cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
  diecisiete dieciocho diecinueve`);
const ES_TENS = listOf("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa");
const FR =
  listOf(`zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dixsept
  dixhuit dixneuf`);
const FR_TENS = listOf("vingt trente quarante cinquante soixante soixante quatrevingt quatrevingt");
const ZH = listOf("零 一 二 三 四 五 六 七 八 九 十");

const tensOf = (names: readonly string[], value: number): string | undefined =>
  names[Math.floor(value / 10) - 2];

const german: Spelling = (value) => {
  const [tens, ones] = [tensOf(DE_TENS, value), value % 10];
  return DE[value] ?? (ones === 0 ? tens : `${ones === 1 ? "ein" : DE[ones]}und${tens}`);
};

const spanish: Spelling = (value) => {
  const [tens, ones] = [tensOf(ES_TENS, value), value % 10];
  return ES[value] ?? (ones === 0 ? tens : `${value < 30 ? "veinti" : `${tens}y`}${ES[ones]}`);
};

/** From sixty on, French counts in twenties. */
const french: Spelling = (value) => {
  const [tens, rest] = [tensOf(FR_TENS, value), value % (value < 60 ? 10 : 20)];
  if (rest === 0 && value >= 20) return value === 80 ? `${tens}s` : tens;
  return FR[value] ?? `${tens}${value % 10 === 1 && value < 80 ? "et" : ""}${FR[rest]}`;
};

const SPELT = new Map<string | undefined, number>([
  ...[german, spanish, french, (value: number) => ZH[value]].flatMap((spell) =>
    Array.from({ length: 100 }, (_, value) => [spell(value), value] as const),
  ),
  ...listOf("hundert einhundert cien cent").map((word) => [word, 100] as const),
  ...listOf("tausend eintausend mil mille").map((word) => [word, 1000] as const),
]);

/** Some are English words too, such as "elf" and "once", so they count only as a whole answer. */
export function foreignNumber(words: readonly string[]): number | undefined {
  return SPELT.get(words.join("").replaceAll("-", ""));
}
