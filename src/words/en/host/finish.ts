import { plural } from "../grammar.ts";

export const finishWords = {
  title: "Finishing time",
  about:
    "The game learns the class's pace, and leaves out questions and spins so that it ends by then. All teams keep the same share of their spins.",
  endBy: "End by",
  set: "Set",
  inMinutes: (minutes: number): string => `In ${minutes} min`,
  lift: "Lift it",
  hasPassed: "That time has passed. Give a later one today.",
  ending: (time: string): string => `Ending by ${time}`,
  waiting: "The plan appears when the game starts.",
  allFit: "every question fits",
  someFit: (fit: number, all: number): string => `time for ${fit} of ${all} questions`,
  spinsTrimmed: (count: number): string => plural(count, "# spin trimmed", "# spins trimmed"),
  round: (round: number): string => `Round ${round}`,
  questionsOf: (fit: number, all: number): string => `${fit} of ${all} questions`,
  pace: "Pace",
  paceIs: (question: number, spin: number): string => `${question} s a question, ${spin} s a spin`,
  spins: "Spins",
  noneTrimmed: "none trimmed so far",
  spared: "You undid a trim, so this half is played in full. Set the time again to trim it after all.",
};
