import { connectionWords } from "./player/connection.ts";
import { boardWords } from "./room/board.ts";
import { showWords } from "./room/show.ts";

export const boardPage = {
  show: showWords,
  board: boardWords,
  connection: connectionWords,
};
