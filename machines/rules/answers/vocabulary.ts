// What the judge knows of language. A bank's language need not be the show's, so this is in no catalogue.
// Words are in lower case and without accents, as tokens are.

export const listOf = (words: string): string[] => words.trim().split(/\s+/);
const setOf = (words: string): ReadonlySet<string> => new Set(listOf(words));

/** In each group, every word stands for the first. */
function synonyms(groups: string): ReadonlyMap<string, string> {
  const lists = listOf(groups).map((group) => group.split("/"));
  return new Map(lists.flatMap((words) => words.map((word): [string, string] => [word, words[0] ?? word])));
}

export const SAME_WORDS =
  synonyms(`-/minus/negative +/plus/positive #/sharp/♯ ♭/flat π/pi √/sqrt ×/*/·/⋅ and/&
  saint/st mount/mt doctor/dr junior/jr versus/vs grey/gray bc/bce ad/ce`);

/** They are units only after a number. */
export const UNITS =
  synonyms(`%/percent/pct °/degree/degrees c/celsius/centigrade f/fahrenheit $/dollar/dollars
  €/euro/euros £/pound/pounds km/kilometre/kilometres/kilometer/kilometers m/metre/metres/meter/meters
  cm/centimetre/centimetres/centimeter/centimeters mm/millimetre/millimetres/millimeter/millimeters
  kg/kilogram/kilograms/kilo/kilos g/gram/grams l/litre/litres/liter/liters mile/miles/mi ft/foot/feet inch/inches
  s/sec/secs/second/seconds min/mins/minute/minutes h/hr/hrs/hour/hours day/days week/weeks month/months year/years`);

/** One side may have one, but in a language lesson another article is another answer. */
export const FOREIGN_ARTICLES = setOf("der die das ein eine le la les l un une el los las una il");
export const PREPOSITIONS = setOf("in on at by from");
export const MINOR_WORDS = setOf("of and for");

/** Never left out or added, whatever the question says. */
export const TELLING_WORDS =
  setOf(`not no non never nor or and but except either neither maybe anti oder ou o nicht
  north south east west northern southern eastern western central new old upper lower great united city real`);

export const KINDS_BEFORE = setOf("mount lake river planet");
export const KINDS_AFTER = setOf("mountain mountains river ocean sea desert");
export const TITLES = setOf("sir dame lord king queen emperor president doctor mr mrs general captain pope");
export const NAME_PARTICLES = setOf("van von da de di del der la le du bin");

/** People who go by their first name. */
export const MONONYMS = setOf("napoleon galileo dante michelangelo rembrandt raphael leonardo elvis oprah");

export const FORENAMES =
  setOf(`abraham ada adam adolf agatha alan albert alexander alfred amelia andrew andy anne
  antonio arthur barack benjamin bill bob carl charles charlie charlotte christopher claude daniel david donald dwight
  edgar edmund edward edwin elizabeth emily erich ernest ferdinand fidel florence francis frank franklin franz frederic
  frederick frida friedrich fyodor gabriel george gregor gustav hans harriet harry henri henry herman isaac jack
  jacques james jane jean joan johann johannes john jose joseph juan jules julius karl leo lewis louis louisa ludwig
  mahatma marco margaret maria marie mark martin mary max michael miguel neil nelson nicolaus niels nikola oscar pablo
  paul peter pierre pyotr ralph rene richard roald robert ronald rosa salvador samuel sigmund stephen steve steven
  theodore thomas tom victor vincent vladimir walt walter wilhelm william winston wolfgang yuri`);

/** Each is a word in its own right, one slip from another here, and so is no misspelling of it. */
export const LOOKALIKES = setOf(`desert dessert planet plant plate palate heart heat trial trail
  neutron neuron cation caution angel angle dairy diary quiet quite causal casual martial marital sacred scared silver sliver
  conversation conservation statue statute stature bread beard brain bran grain gain
  friction fiction fraction faction infection inflection loose lose stream steam
  horse hose hoarse moose mouse muse house month moth mouth world word waist wait wrist chord cord
  insulin inulin coral choral corral lightning lighting
  lightening father farther comma coma diner dinner super supper later latter litter liter`);

export const MONTHS = setOf(
  "january february march april may june july august september october november december",
);

export const SHORT_FORMS: ReadonlyMap<string, readonly string[]> = new Map([
  ["true", ["t", "y", "yes"]],
  ["false", ["f", "n", "no"]],
  ["yes", ["y", "true"]],
  ["no", ["n", "false"]],
]);

const anyOf = (phrases: string): string =>
  `(?:${phrases
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;

const DOUBTS = `i think, i guess, i believe, i reckon, maybe, perhaps, probably, ich glaube, ich denke, glaube? ich, vielleicht,
  wahrscheinlich, je (?:pense|crois)(?: que)?, peut-[eê]tre, creo(?: que)?, pienso que, quiz[aá]s?, tal vez`;
export const LEAD_IN = new RegExp(
  `^(?:${anyOf(`${DOUBTS}, u+[mh]+, erm?, hm+, oh, ok, is it, isn'?t it, about, roughly, was it, is that, could it be, it must be, it'?s, it is,
    it was, that'?s, that is, i say, i'?d say, i'll say, (?:the |my )?answer(?: is)?, (?:what|who|where)(?:'s| is| are| was| were),
    ist es, es ist, das ist, die antwort ist, c'est, est-ce, je dirais, la r[eé]ponse est, que es, es,
    la respuesta es`)}[\\s,.:…]+)+`,
  "i",
);
export const TAIL = new RegExp(
  String.raw`(?:[\s,?!.\p{Emoji_Presentation}]|(?<=[\s,])${anyOf(`${DOUBTS}, final answer, please, bitte, por favor, s'il (?:te|vous) pla[iî]t`)}|(?<=, )right)+$`,
  "iu",
);

/** A question in German or Spanish, where 1.500 is fifteen hundred. */
export const GROUPS_WITH_POINTS =
  /¿|(?<!\p{L})(?:wie|wieviele?|welche[mnrs]?|ist|sind|ergibt|cu[aá]nt[oa]s?)(?!\p{L})/iu;

export const ASKS_FOR_A_PERSON = new RegExp(
  `(?<!\\p{L})(?:${anyOf("who, whom, whose, wer, qui, quién, кто")}|${anyOf("which, what, this, name the")}\\s(?:\\S+\\s){0,3}${anyOf(`
    scientist, physicist, chemist, mathematician, naturalist, astronomer, philosopher, artist, painter, sculptor, author,
    writer, novelist, playwright, poet, composer, inventor, explorer, astronaut, president, minister, leader, general,
    singer, actor, actress, director, player, athlete, man, woman, person`)})(?!\\p{L})`,
  "iu",
);

/** Michigan is not Lake Michigan, nor Washington George Washington. */
export const ASKS_FOR_A_PLACE =
  /\b(?:which|what|this)\s(?:\S+\s){0,2}(?:country|state|city|town|capital|province)\b/i;
export const ASKS_FOR_SPELLING = /\b(?:spel[lt]|(?:plural|singular|tense|participle) (?:form )?of\b)/i;
export const ASKS_FOR_AN_ORDER = /\b(?:order|sequence|respectively|first|then)\b/i;
export const ASKS_FOR_A_NOTATION = /\b(?:simplif|simplest|lowest terms|time signature)/i;

/** The words that name what is asked for: "ocean" in "Which ocean is…" and in "What is the largest ocean?". */
export const ASKED_FOR =
  /(?:\b(?:which|what|how many|this|welche\w?|wie viele|quel(?:le)?s?|qué|cuánt\w+))(?:'s| is| are| was)?(?: the)?((?: (?!(?:is|are|was|were|do|does|did|has|have|can|of|in|on|for|from|with|to)\b)[\p{L}-]+){1,3})/iu;
