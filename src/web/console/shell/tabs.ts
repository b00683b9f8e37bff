import type { ComponentType } from "preact";
import { Tab as classroom } from "../classroom/tab.tsx";
import { Tab as games } from "../games/tab.tsx";
import { Tab as heats } from "../heats/tab.tsx";
import { Tab as library } from "../library/tab.tsx";
import { Tab as look } from "../look/tab.tsx";
import { Tab as phones } from "../phones/tab.tsx";
import { Tab as rigCheck } from "../rig-check/tab.tsx";
import { Tab as rulesets } from "../rulesets/tab.tsx";
import { Tab as settings } from "../settings/tab.tsx";
import type { TabName, TabProps } from "../tab-props.ts";

export type SideTab = Exclude<TabName, "play">;

/** Every tab but the game screen. */
export const sideTabs: Record<SideTab, ComponentType<TabProps>> = {
  library,
  phones,
  rulesets,
  look,
  classroom,
  heats,
  games,
  bench: rigCheck,
  settings,
};
