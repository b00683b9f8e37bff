import type { Words } from "../catalogues.ts";
import { ambiguityWords } from "./author/ambiguity.ts";
import { formatWords } from "./author/format.ts";
import { libraryWords } from "./author/library.ts";
import { mediaWords } from "./author/media.ts";
import { noteWords } from "./author/note.ts";
import { oddsWords } from "./author/odds.ts";
import { questionsCheckWords } from "./author/questions-check.ts";
import { refusedFileWords } from "./author/refused-file.ts";
import { replayWords } from "./author/replay.ts";
import { rulesetWords } from "./author/ruleset.ts";
import { sheetWords } from "./author/sheet.ts";
import { skipWords } from "./author/skip.ts";
import { doctorWords } from "./builder/doctor.ts";
import { flashWords } from "./builder/flash.ts";
import { portWords } from "./builder/port.ts";
import { printedFaceWords } from "./builder/printed-face.ts";
import { rigCheckWords } from "./builder/rig-check.ts";
import { rigFileWords } from "./builder/rig-file.ts";
import { rigStatusWords } from "./builder/rig-status.ts";
import { wiringWords } from "./builder/wiring.ts";
import { computersWords } from "./host/computers.ts";
import { gameWords } from "./host/game.ts";
import { heatsWords } from "./host/heats.ts";
import { ircWords } from "./host/irc.ts";
import { recordsWords } from "./host/records.ts";
import { refusalWords } from "./host/refusal.ts";
import { reportWords } from "./host/report.ts";
import { scriptWords } from "./host/script.ts";
import { serverWords } from "./host/server.ts";
import { showFileWords } from "./host/show-file.ts";
import { stageWords } from "./host/stage.ts";
import { storeWords } from "./host/store.ts";
import { terminalWords } from "./host/terminal.ts";
import { chatWords } from "./player/chat.ts";
import { connectionWords } from "./player/connection.ts";
import { hearingWords } from "./player/hearing.ts";
import { phoneWords } from "./player/phone.ts";
import { callWords } from "./room/calls.ts";
import { displaysWords } from "./room/displays.ts";
import { showWords } from "./room/show.ts";
import { voiceWords } from "./room/voice.ts";

export const program: Words = {
  show: showWords,
  displays: displaysWords,
  connection: connectionWords,
  phone: phoneWords,
  calls: callWords,
  chat: chatWords,
  voice: voiceWords,
  hearing: hearingWords,
  irc: ircWords,
  refusal: refusalWords,
  game: gameWords,
  script: scriptWords,
  stage: stageWords,
  computers: computersWords,
  store: storeWords,
  showFile: showFileWords,
  server: serverWords,
  terminal: terminalWords,
  records: recordsWords,
  heats: heatsWords,
  report: reportWords,
  ruleset: rulesetWords,
  odds: oddsWords,
  printedFace: printedFaceWords,
  sheet: sheetWords,
  replay: replayWords,
  questionsCheck: questionsCheckWords,
  skip: skipWords,
  note: noteWords,
  ambiguity: ambiguityWords,
  refusedFile: refusedFileWords,
  format: formatWords,
  library: libraryWords,
  media: mediaWords,
  rigStatus: rigStatusWords,
  port: portWords,
  wiring: wiringWords,
  rigFile: rigFileWords,
  rigCheck: rigCheckWords,
  doctor: doctorWords,
  flash: flashWords,
};
