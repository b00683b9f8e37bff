import type { PodiumWords } from "../catalogues.ts";
import { connectionWords } from "./player/connection.ts";
import { podiumWords } from "./player/podium.ts";
import { boardWords } from "./room/board.ts";
import { showWords } from "./room/show.ts";

export const podiumPage: PodiumWords = {
  show: showWords,
  board: boardWords,
  podium: podiumWords,
  connection: connectionWords,
};
