export const rulesetWords = {
  /** Of the shipped rulesets, by their titles there. */
  titles: {
    "Chat channel": "Chat channel",
    Classroom: "Classroom",
    Prop: "Prop",
    "Quick game": "Quick game",
    "TV rules, 1983 board": "TV rules, 1983 board",
    "TV rules, 1985 board": "TV rules, 1985 board",
    "TV rules": "TV rules",
    "Whole class": "Whole class",
  },
  noSuchRuleset: (name: string, names: readonly string[]): string =>
    `There is no ruleset "${name}". Use one of ${names.join(", ")}, or a .toml file.`,
  cannotRead: (path: string, cause: string): string =>
    `${path}: cannot read this ruleset: ${cause}. Check the path and its permissions.`,
  tooLarge: "it is far too large to be one",
  badToml: (path: string, line: number, cause: string): string =>
    `${path}, line ${line}: ${cause}. Correct that line.`,
  extendsItself: (path: string): string =>
    `${path}, extends: this ruleset extends itself. Extend another, such as "tv".`,
  item: (number: number): string => `, item ${number}`,
  missing: 'is missing. Add it, or add extends = "tv" at the top',
  unknownKeys: (keys: readonly string[]): string =>
    `there is no setting "${keys.join('", "')}" here. Check its spelling, and the [table] that it stands under`,
  oneOf: (values: readonly string[]): string => `must be "${values.join('" or "')}"`,
  wholeNumber: (least: number, most: number): string => `must be a whole number from ${least} to ${most}`,
  text: (least: number, most: number): string => `must be text of ${least} to ${most} letters`,
  unquoted: (cause: string): string => `${cause}, with no quotes`,
  trueOrFalse: "must be true or false, with no quotes",
  list: "must be a list, in [square brackets]",
  table: "must be a table of settings",
  noFace: (typed: string, examples: string): string => `"${typed}" is no face. Use one like ${examples}`,
  threeFaces: "must list exactly three faces",
  noSpins: "nobody would get a spin. Give this round a question, or give spins, as in spins = 3",
  onePrize: "must list at least one prize",
  chainedMove: (square: number): string =>
    `a move here can reach square ${square}, which has a move too. Replace one of the two`,
  endless: (title: string, round: number): string =>
    `"${title}" cannot be played: every spin in round ${round} wins another, so a game would never end. Give that board a Whammy, a prize or plain cash.`,
  uncountable: (title: string, faces: number): string =>
    `"${title}" cannot be played: its ${faces} Add-A-One and Double faces could take a score past what can be counted exactly. Replace some of them.`,
  newer: "is from a newer bigboard. Upgrade bigboard to open it",
  nameShips: (name: string): string => `"${name}" is a ruleset that ships with bigboard. Rename the file.`,
  notSaved: (name: string): string => `"${name}" is not one of your saved rulesets.`,
  cannotWrite: (path: string, cause: string): string =>
    `${path} could not be changed: ${cause}. Free some space or allow writing.`,
};
