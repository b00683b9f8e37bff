import "./heats.css";
import type { JSX } from "preact";
import type { TabProps } from "../tab-props.ts";
import { Bracket } from "./bracket.tsx";
import { Plan } from "./plan.tsx";
import { Roster } from "./roster.tsx";

export function Tab(props: TabProps): JSX.Element {
  const { bracket, roster } = props.view.heats;
  return (
    <div class="heats-layout">
      {bracket ? <Bracket {...props} bracket={bracket} /> : <Roster {...props} />}
      {roster.length > 0 && <Plan {...props} />}
    </div>
  );
}
