import { dateAndTime, time } from "../grammar.ts";

export const recordsWords = {
  /** By the names that a class is stored with, in the order of their seats. */
  teamNames: {
    Comets: "Comets",
    Foxes: "Foxes",
    Dragons: "Dragons",
    Otters: "Otters",
    Falcons: "Falcons",
    Pandas: "Pandas",
  },
  time,
  dateAndTime,
  nameless: (name: string, time: string): string => `${name}, ${time}`,
  noSuchClass: (name: string): string => `There is no class "${name}". Paste its list first.`,
  noClassSetUp: "No class is set up. Set up its game first.",
  noSuchPupil: (pupil: string, name: string): string => `${name} has no pupil called "${pupil}".`,
  pupilTwice: (pupil: string, name: string): string =>
    `${name} already has a pupil called "${pupil}". Add an initial to tell the two apart.`,
  noSuchTeam: (seat: number, name: string): string => `${name} has no team ${seat}.`,
  unclearList:
    "Each line has two parts. Are they one pupil's surname and given names, a name and something else, or two pupils? Choose a layout, or put a heading above each column.",
  tooFewPupils: (count: number, teams: number): string =>
    `${teams} teams need at least ${teams} names, and this list has ${count}. Put each pupil on a line of their own, or deal fewer teams.`,
  tooManyPupils: (count: number, most: number): string =>
    `This list has ${count} names, and a class may have ${most}. Paste one class at a time, or just its column of names.`,
  noSuchPrize: "That prize is no longer on the list. Its game may have been undone or deleted.",
  hasNoStock: (prize: string, rules: string): string =>
    `The ruleset "${rules}" lists no stock of "${prize}". Give the prize a stock there first.`,
};
