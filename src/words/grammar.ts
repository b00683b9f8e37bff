type Items = readonly (string | number)[];

/** What `Intl` knows of a language. Its catalogue is written with these. */
export interface Grammar {
  /** "1,500", or in German "1.500". */
  number(value: number): string;
  /** With exactly this many digits after the point. */
  decimal(value: number, digits: number): string;
  percent(share: number, digits?: number): string;
  /** "$1,500", or in German "1.500 $". */
  money(amount: number, sign: string): string;
  /** The form that goes with a count, whose number takes the place of a "#". French has 0 in the singular. */
  plural(count: number, one: string, other: string): string;
  and(items: Items): string;
  or(items: Items): string;
  time(ms: number): string;
  dateAndTime(ms: number): string;
}

/** A formatter is dear to make, and most runs need few of them. */
function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

export function grammarOf(language: string): Grammar {
  const numbers = once(() => new Intl.NumberFormat(language));
  const euros = once(
    () => new Intl.NumberFormat(language, { style: "currency", currency: "EUR", maximumFractionDigits: 0 }),
  );
  const plurals = once(() => new Intl.PluralRules(language));
  const all = once(() => new Intl.ListFormat(language));
  const any = once(() => new Intl.ListFormat(language, { type: "disjunction" }));
  /** London and Boston write English dates and times differently, so the computer's region has a say. */
  const region = once(() => {
    const own = new Intl.DateTimeFormat().resolvedOptions().locale;
    return own.startsWith(language) ? own : language;
  });
  const exactly = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });
  return {
    number: (value) => numbers().format(value),
    decimal: (value, digits) => value.toLocaleString(language, exactly(digits)),
    percent: (share, digits = 0) => share.toLocaleString(language, { style: "percent", ...exactly(digits) }),
    money: (amount, sign) => euros().format(amount).split("€").join(sign),
    plural: (count, one, other) =>
      (plurals().select(count) === "one" ? one : other).replace("#", numbers().format(count)),
    and: (items) => all().format(items.map(String)),
    or: (items) => any().format(items.map(String)),
    time: (ms) => new Date(ms).toLocaleTimeString(region(), { timeStyle: "short" }),
    dateAndTime: (ms) => new Date(ms).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" }),
  };
}
