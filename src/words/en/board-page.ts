import { connectionWords } from "./player/connection.ts";
import { boardWords } from "./room/board.ts";
import { bracketWords } from "./room/bracket.ts";
import { showWords } from "./room/show.ts";

export const boardPage = {
  show: showWords,
  board: boardWords,
  bracket: bracketWords,
  connection: connectionWords,
};
