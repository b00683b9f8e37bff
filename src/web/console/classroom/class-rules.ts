import type { HostView } from "../../../protocol/views.ts";

const CLASS_RULES = ["whole-class", "classroom"];

/** The rulesets that suit a class, the likeliest first: the one that is set up, if it is one of them. */
export function classRules({ rulesets, setUp }: HostView): HostView["rulesets"]["list"] {
  const place = (name: string): number =>
    name === setUp.rules ? 0 : CLASS_RULES.indexOf(name) + 1 || CLASS_RULES.length + 1;
  return rulesets.list
    .filter(({ name, shipped }) => !shipped || CLASS_RULES.includes(name))
    .sort((a, b) => place(a.name) - place(b.name));
}
