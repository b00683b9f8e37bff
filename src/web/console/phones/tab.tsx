import "./phones.css";
import type { JSX } from "preact";
import type { TabProps } from "../tab-props.ts";
import { firstClickOnly } from "./controls.tsx";
import { HowToJoin } from "./how-to-join.tsx";
import { Teams } from "./teams.tsx";
import { Waiting } from "./waiting.tsx";

export function Tab(props: TabProps): JSX.Element {
  return (
    <div class="stack" onClickCapture={firstClickOnly}>
      <div class="columns phones-top">
        <Waiting {...props} />
        <HowToJoin {...props} />
      </div>
      <Teams {...props} />
    </div>
  );
}
