/// <reference types="vite/client" />
import type { ComponentType } from "preact";
import type { TabProps } from "../tab-props.ts";

const found = import.meta.glob<ComponentType<TabProps>>("../*/tab.tsx", { eager: true, import: "Tab" });

export function tabIn(folder: string): ComponentType<TabProps> | undefined {
  return found[`../${folder}/tab.tsx`];
}
