import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { actionName, conditionsOf, statesUnder, transitionsOf } from "./chart-parts.ts";

const INK = "#1c2340";
const GUARD_INK = "#9a3412";
const ACTION_INK = "#5b6478";
const META_INK = "#166534";
const FONT = "Helvetica";
/** Every step of the game does this, so the docs say it once. */
const ON_EVERY_STEP = "openWindow";

const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(" whammy", " Whammy");
const line = (text: string, colour: string, points = 11): string =>
  `<tr><td align="left"><font color="${colour}" point-size="${points}">&#160;${text}&#160;&#160;</font></td></tr>`;
const label = (lines: string): string =>
  `label=<<table border="0" cellspacing="1" cellpadding="1">${lines}</table>>`;
const quoted = (state: AnyStateNode): string => JSON.stringify(state.id);

function isInside(state: AnyStateNode, outer: AnyStateNode): boolean {
  return statesUnder(outer).includes(state);
}

/** Where entering a state comes to rest first. */
function firstLeaf(state: AnyStateNode): AnyStateNode {
  const [initial] = state.type === "compound" ? state.initial.target : [];
  return initial ? firstLeaf(initial) : state;
}

function deeds(actions: readonly unknown[], when = ""): string {
  const names = actions.map(actionName).filter((name) => name !== ON_EVERY_STEP);
  const texts = when && names.length > 0 ? [`${when}: ${names[0]}`, ...names.slice(1)] : names;
  return texts.map((text) => line(`<i>${spaced(text)}</i>`, ACTION_INK)).join("");
}

function wording(transition: AnyTransitionDefinition): string {
  const { eventType, source, actions } = transition;
  const guards = conditionsOf(transition.guard).map(({ name, negated }) => (negated ? `not ${name}` : name));
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType);
  const place = rivals.length > 1 ? `${rivals.indexOf(transition) + 1}. ` : "";
  const isLast = guards.length === 0 && rivals.length > 1;
  return [
    eventType ? line(`<b>${eventType}</b>`, INK) : "",
    isLast ? line(`${place}otherwise`, GUARD_INK) : "",
    ...guards.map((name, index) => line(`${index === 0 ? `${place}if` : "and"} ${spaced(name)}`, GUARD_INK)),
    deeds(actions),
  ].join("");
}

/** Transitions that stay where they are go inside the box, where they need no arrow. */
function heading(state: AnyStateNode, title = state.key): string {
  const { awaits, deadline } = state.meta ?? {};
  const staying = transitionsOf(state).filter((transition) => !transition.target);
  return [
    line(`<b>${spaced(title)}</b>`, INK, 16),
    awaits ? line(`awaits: ${awaits}`, META_INK) : "",
    deadline ? line(`time limit: ${deadline}`, META_INK) : "",
    deeds(state.entry, "on entry"),
    deeds(state.exit, "on exit"),
    ...staying.map(wording),
  ].join("");
}

function leaf(state: AnyStateNode): string {
  const rests = state.transitions.size > 0 || !state.always;
  const look = rests ? 'fillcolor="#fff3c4"' : 'fillcolor="white", style="rounded,filled,dashed"';
  return `${quoted(state)} [${label(rests ? heading(state) : line(spaced(state.key), INK, 13))}, ${look}]`;
}

/** An arrow that any state in a frame may take starts from a box of its own. */
function anywhereIn(state: AnyStateNode): string {
  return JSON.stringify(`${state.id} anywhere`);
}

function box(state: AnyStateNode, more = ""): string {
  if (state.type !== "compound") return leaf(state);
  const leaves = transitionsOf(state).some((transition) => transition.target);
  const anywhere = `${anywhereIn(state)} [${label(line("from anywhere in this frame", INK))}, fillcolor="#e3e8f5", penwidth=0]`;
  return `subgraph ${JSON.stringify(`cluster ${state.id}`)} {
    ${label(heading(state))}
    ${[...Object.values<AnyStateNode>(state.states).map((inner) => box(inner)), leaves ? anywhere : "", more].join("\n")}
  }`;
}

/** Transitions from one state to the same other share an arrow. */
function waysOut(source: AnyStateNode): Map<AnyStateNode, string> {
  const ways = new Map<AnyStateNode, string>();
  for (const transition of transitionsOf(source)) {
    for (const to of transition.target?.map(firstLeaf) ?? []) {
      const before = ways.has(to) ? ways.get(to) + line(transition.eventType ? "or" : "or at once", INK) : "";
      ways.set(to, before + wording(transition));
    }
  }
  return ways;
}

function arrows(frame: AnyStateNode): string[] {
  const order = statesUnder(frame);
  return order.flatMap((source) =>
    [...waysOut(source)].flatMap(([to, lines]) => {
      const from = source.type === "compound" ? anywhereIn(source) : quoted(source);
      const words = label(lines);
      if (!isInside(to, frame)) {
        const exit = JSON.stringify(`${source.id} to ${to.id}`);
        const name = line(`<b>to ${to.path.map(spaced).join(": ")}</b>`, "white", 13);
        return [`${exit} [${label(name)}, fillcolor="${INK}"]`, `${from} -> ${exit} [${words}]`];
      }
      // Arrows back are laid out as if they led on, so that the steps stay in the order of play.
      const isBack = source.type !== "compound" && order.indexOf(to) < order.indexOf(source);
      return [
        isBack
          ? `${quoted(to)} -> ${from} [dir=back, ${words}]`
          : `${from} -> ${quoted(to)} [${words}, weight=4]`,
      ];
    }),
  );
}

function graph(body: readonly string[]): string {
  return `digraph chart {
    graph [fontname="${FONT}", bgcolor="white", pad=0.25, nodesep=0.4, ranksep=0.25, labeljust=l, style=rounded, color="#8a93ab"]
    node [fontname="${FONT}", shape=box, style="rounded,filled", color="${INK}", margin="0.14,0.05"]
    edge [fontname="${FONT}", color="${INK}", arrowsize=0.7]
    ${body.join("\n")}
  }`;
}

function wholeDrawing(frame: AnyStateNode): string {
  return graph([
    box(frame, "start [shape=point, width=0.16]"),
    `start -> ${quoted(firstLeaf(frame))}`,
    ...arrows(frame),
  ]);
}

/** The top states, and each transition that leads from one to another. */
function overview(root: AnyStateNode): string {
  const tops = Object.values<AnyStateNode>(root.states);
  const crossings = tops.flatMap((top) =>
    statesUnder(top)
      .flatMap(transitionsOf)
      .flatMap((transition) => {
        const to = tops.find((other) => transition.target?.some((target) => isInside(target, other)));
        const words = line(`at ${spaced(transition.source.key)}`, INK) + wording(transition);
        return to && to !== top ? [`${quoted(top)} -> ${quoted(to)} [${label(words)}]`] : [];
      }),
  );
  const boxes = tops.map((top) => `${quoted(top)} [${label(heading(top))}, fillcolor="#fff3c4"]`);
  const start = `start [shape=point, width=0.16]\nstart -> ${root.initial.target.map(quoted).join()}`;
  return graph([
    `subgraph cluster { ${label(heading(root, root.id))}\n${boxes.join("\n")} }`,
    start,
    ...crossings,
  ]);
}

/** More states than this do not fit one picture. */
const MOST_STATES = 20;

/** Graphviz source by the name of its picture: one for a small chart, and otherwise one for each region or half. */
export function chartDrawings({ root }: AnyStateMachine): Record<string, string> {
  const parts = Object.values<AnyStateNode>(root.states).filter((state) => state.type === "compound");
  const drawn = (prefix: string) =>
    Object.fromEntries(parts.map((part) => [prefix + part.key, wholeDrawing(part)]));
  if (root.type === "parallel") return drawn(`${root.id}-`);
  if (statesUnder(root).length <= MOST_STATES) return { [root.id]: wholeDrawing(root) };
  return { [root.id]: overview(root), ...drawn("") };
}
