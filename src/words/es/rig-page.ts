import type { RigPageWords } from "../catalogues.ts";
import { propWords } from "./builder/prop.ts";
import { connectionWords } from "./player/connection.ts";
import { showWords } from "./room/show.ts";

export const rigPage: RigPageWords = {
  show: showWords,
  prop: propWords,
  connection: connectionWords,
};
