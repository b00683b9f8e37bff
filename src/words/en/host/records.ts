export const recordsWords = {
  teamNames: ["Comets", "Foxes", "Dragons"],
  time: (ms: number): string => new Date(ms).toLocaleTimeString(undefined, { timeStyle: "short" }),
  dateAndTime: (ms: number): string =>
    new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  nameless: (name: string, time: string): string => `${name}, ${time}`,
  noSuchClass: (name: string): string => `There is no class "${name}". Paste its list first.`,
  noSuchPupil: (pupil: string, name: string): string => `${name} has no pupil called "${pupil}".`,
  tooFewPupils: (count: number): string =>
    `Three teams need at least three names, and this list has ${count}. Put each pupil on a line of their own.`,
  tooManyPupils: (count: number, most: number): string =>
    `This list has ${count} names, and a class may have ${most}. Paste one class at a time, or just its column of names.`,
  noSuchPrize: "That prize is no longer on the list. Its game may have been undone or deleted.",
  hasNoStock: (prize: string, rules: string): string =>
    `The ruleset "${rules}" lists no stock of "${prize}". Give the prize a stock there first.`,
};
