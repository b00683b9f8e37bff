import { propWords } from "./builder/prop.ts";
import { connectionWords } from "./player/connection.ts";
import { showWords } from "./room/show.ts";

export const rigPage = {
  show: showWords,
  prop: propWords,
  connection: connectionWords,
};
