import type { ShownFace } from "../../machines/rules/position.ts";
import * as amounts from "./amounts.ts";
import { showWords as show } from "./en/room/show.ts";
import * as faces from "./face-label.ts";

export { ambiguityWords } from "./en/author/ambiguity.ts";
export { boardsPageWords } from "./en/author/boards-page.ts";
export { formatWords } from "./en/author/format.ts";
export { libraryWords } from "./en/author/library.ts";
export { libraryPageWords } from "./en/author/library-page.ts";
export { noteWords } from "./en/author/note.ts";
export { refusedFileWords } from "./en/author/refused-file.ts";
export { rulesetWords } from "./en/author/ruleset.ts";
export { skipWords } from "./en/author/skip.ts";
export { portWords } from "./en/builder/port.ts";
export { propWords } from "./en/builder/prop.ts";
export { rigCheckWords as benchWords } from "./en/builder/rig-check.ts";
export { rigCheckPageWords as benchPageWords } from "./en/builder/rig-check-page.ts";
export { rigStatusWords } from "./en/builder/rig-status.ts";
export { wiringWords } from "./en/builder/wiring.ts";
export { adviceWords } from "./en/host/advice.ts";
export { classTabWords as classWords } from "./en/host/class-tab.ts";
export { consoleWords } from "./en/host/console.ts";
export { finishWords } from "./en/host/finish.ts";
export { gameWords } from "./en/host/game.ts";
export { gamesTabWords as gamesWords } from "./en/host/games-tab.ts";
export { logWords } from "./en/host/log.ts";
export { phonesTabWords } from "./en/host/phones-tab.ts";
export { playWords } from "./en/host/play.ts";
export { recordsWords as roomWords } from "./en/host/records.ts";
export { refusalWords } from "./en/host/refusal.ts";
export { reportWords } from "./en/host/report.ts";
export { scriptWords as cueWords } from "./en/host/script.ts";
export { serverWords } from "./en/host/server.ts";
export { setUpWords } from "./en/host/set-up.ts";
export { settingsWords } from "./en/host/settings.ts";
export { chatWords } from "./en/player/chat.ts";
export { connectionWords } from "./en/player/connection.ts";
export { phoneWords } from "./en/player/phone.ts";
export { podiumWords } from "./en/player/podium.ts";
export { boardWords } from "./en/room/board.ts";
export { showWords } from "./en/room/show.ts";

export const amountText = (amount: number, unit: string): string =>
  amounts.amountText({ show }, amount, unit);
export const shortAmountText = (amount: number, unit: string): string =>
  amounts.shortAmountText({ show }, amount, unit);
export const faceLabel = (face: ShownFace, unit: string): string => faces.faceLabel({ show }, face, unit);
