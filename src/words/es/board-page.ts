import type { BoardWords } from "../catalogues.ts";
import { connectionWords } from "./player/connection.ts";
import { boardWords } from "./room/board.ts";
import { bracketWords } from "./room/bracket.ts";
import { showWords } from "./room/show.ts";

export const boardPage: BoardWords = {
  show: showWords,
  board: boardWords,
  bracket: bracketWords,
  connection: connectionWords,
};
