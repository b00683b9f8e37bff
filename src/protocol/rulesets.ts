export const rulesetCommands = {};

export interface RulesetsView {
  /** The ruleset of a new game that names none. */
  readonly chosen: string;
  readonly list: readonly {
    readonly name: string;
    readonly title: string;
    readonly questions: number;
    readonly shipped: boolean;
    readonly champions: boolean;
  }[];
}
