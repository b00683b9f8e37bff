export const adviceCommands = {};

/** Null while advice is off or has nothing to say. */
export type AdviceView = null;
