import type { ConsoleWords } from "../catalogues.ts";
import { boardsPageWords } from "./author/boards-page.ts";
import { libraryPageWords } from "./author/library-page.ts";
import { oddsWords } from "./author/odds.ts";
import { questionMediaWords } from "./author/question-media.ts";
import { printedFaceWords } from "./builder/printed-face.ts";
import { propWords } from "./builder/prop.ts";
import { rigCheckPageWords } from "./builder/rig-check-page.ts";
import { adviceWords } from "./host/advice.ts";
import { classTabWords } from "./host/class-tab.ts";
import { consoleWords } from "./host/console.ts";
import { finishWords } from "./host/finish.ts";
import { gameWords } from "./host/game.ts";
import { gamesTabWords } from "./host/games-tab.ts";
import { heatsTabWords } from "./host/heats-tab.ts";
import { logWords } from "./host/log.ts";
import { lookWords } from "./host/look.ts";
import { phonesTabWords } from "./host/phones-tab.ts";
import { playWords } from "./host/play.ts";
import { recordsWords } from "./host/records.ts";
import { reportWords } from "./host/report.ts";
import { scriptWords } from "./host/script.ts";
import { setUpWords } from "./host/set-up.ts";
import { settingsWords } from "./host/settings.ts";
import { showFileCardWords } from "./host/show-file-card.ts";
import { stageWords } from "./host/stage.ts";
import { stagePanelWords } from "./host/stage-panel.ts";
import { connectionWords } from "./player/connection.ts";
import { boardWords } from "./room/board.ts";
import { bracketWords } from "./room/bracket.ts";
import { showWords } from "./room/show.ts";

export const consolePage: ConsoleWords = {
  show: showWords,
  board: boardWords,
  bracket: bracketWords,
  connection: connectionWords,
  console: consoleWords,
  setUp: setUpWords,
  script: scriptWords,
  play: playWords,
  log: logWords,
  settings: settingsWords,
  phonesTab: phonesTabWords,
  look: lookWords,
  showFileCard: showFileCardWords,
  stage: stageWords,
  stagePanel: stagePanelWords,
  advice: adviceWords,
  game: gameWords,
  records: recordsWords,
  classTab: classTabWords,
  finish: finishWords,
  report: reportWords,
  gamesTab: gamesTabWords,
  heatsTab: heatsTabWords,
  boardsPage: boardsPageWords,
  odds: oddsWords,
  printedFace: printedFaceWords,
  libraryPage: libraryPageWords,
  questionMedia: questionMediaWords,
  rigCheckPage: rigCheckPageWords,
  prop: propWords,
};
