/** How one value travels as 7-bit bytes. Both directions throw a RangeError on a value that does not fit. */
export interface Field<Value> {
  write(value: Value): number[];
  /** Takes its bytes off the front of `septets`. */
  read(septets: number[]): Value;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;

export type Values<Shape> = {
  readonly [Name in keyof Shape]: Shape[Name] extends Field<infer Value> ? Value : never;
};

/** A whole number, lowest seven bits first. */
export function whole(width: number): Field<number> {
  return {
    write(value) {
      if (!Number.isInteger(value) || value < 0 || value >= 128 ** width) {
        throw new RangeError(`${value} is not a whole number of ${width * 7} bits`);
      }
      return Array.from({ length: width }, (_, place) => Math.floor(value / 128 ** place) % 128);
    },
    read(septets) {
      if (septets.length < width) throw new RangeError("the message is too short");
      return septets.splice(0, width).reduceRight((value, septet) => value * 128 + septet, 0);
    },
  };
}

/** A whole number, or null as all ones. */
export function wholeOrNull(width: number): Field<number | null> {
  const number = whole(width);
  const none = 128 ** width - 1;
  return {
    write: (value) => number.write(value ?? none),
    read(septets) {
      const value = number.read(septets);
      return value === none ? null : value;
    },
  };
}

/** One byte: the value's place in `choices`. */
export function choice<const Value>(choices: readonly Value[]): Field<Value> {
  return {
    write: (value) => whole(1).write(choices.indexOf(value)),
    read(septets) {
      const value = choices[whole(1).read(septets)];
      if (value === undefined) throw new RangeError("no such choice");
      return value;
    },
  };
}

/** A set of numbers as a bit mask, in which bit 0 stands for `lowest`. */
export function mask(width: number, lowest: number): Field<readonly number[]> {
  const number = whole(width);
  const members = Array.from({ length: width * 7 }, (_, bit) => bit + lowest);
  return {
    write: (set) =>
      number.write([...new Set(set)].reduce((bits, member) => bits + 2 ** (member - lowest), 0)),
    read(septets) {
      const bits = number.read(septets);
      return members.filter((member) => (bits >> (member - lowest)) & 1);
    },
  };
}

export function exactly<Value>(count: number, item: Field<Value>): Field<readonly Value[]> {
  return {
    write(values) {
      if (values.length !== count) throw new RangeError(`${values.length} values where ${count} belong`);
      return values.flatMap((value) => item.write(value));
    },
    read: (septets) => Array.from({ length: count }, () => item.read(septets)),
  };
}

/** As many items as fill the rest of the message. */
export function upTo<Value>(most: number, item: Field<Value>): Field<readonly Value[]> {
  return {
    write(values) {
      if (values.length > most) throw new RangeError(`${values.length} values where ${most} fit`);
      return values.flatMap((value) => item.write(value));
    },
    read(septets) {
      const values: Value[] = [];
      while (septets.length > 0) values.push(item.read(septets));
      return values;
    },
  };
}

/** Named fields, one after the other. */
export function record<Shape extends Fields>(shape: Shape): Field<Values<Shape>> {
  const entries = Object.entries(shape);
  return {
    write: (values) => entries.flatMap(([name, field]) => field.write(values[name])),
    read: (septets) =>
      Object.fromEntries(entries.map(([name, field]) => [name, field.read(septets)])) as Values<Shape>,
  };
}
