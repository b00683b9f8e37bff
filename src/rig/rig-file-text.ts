import type { Words } from "../words/catalogues.ts";
import { RIG_FILE_VERSION } from "./rig-schema.ts";
import type { Effect, RigFile, RingLayout, ScoreDisplays } from "./wiring.ts";

type Comments = Words["rigFile"]["comments"];

function list(items: readonly (string | number)[]): string {
  return `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
}

function ringSection(comments: Comments, ring: RingLayout): string {
  const row = (leds: readonly number[], index: number) =>
    `  ${list(leds)}, # ${comments.square(index + 1)}\n`;
  return `[ring]
pin = "${ring.pin}"
leds = ${ring.leds}
# ${comments.firstLed}
first_led = ${ring.firstLed}
direction = "${ring.direction}"
colour_order = "${ring.colourOrder}"
# ${comments.brightness}
brightness = ${ring.brightness}
# ${comments.faces}
${ring.faces === undefined ? "# faces = true" : `faces = ${ring.faces}`}
# ${comments.squares}
${ring.ledsPerSquare === null ? "# leds_per_square = 1" : `leds_per_square = ${ring.ledsPerSquare}`}
${ring.squares ? `squares = [\n${ring.squares.map(row).join("")}]` : "# squares = [[1, 2], [3, 4], ...]"}`;
}

function scoresSection(comments: Comments, scores: ScoreDisplays): string {
  return `[scores]
# ${comments.scores}
data = "${scores.data}"
load = "${scores.load}"
clock = "${scores.clock}"
modules = ${scores.modules}
# ${comments.scoresBrightness}
brightness = ${scores.brightness}`;
}

function effectSection({ cue, seat, pin, seconds, activeLow }: Effect): string {
  return `[[effects]]
cue = "${cue}"${seat === null ? "" : `\nseat = ${seat}`}
pin = "${pin}"
seconds = ${seconds}
active_low = ${activeLow}`;
}

export function rigFileText({ rigFile: { comments } }: Words, rigFile: RigFile): string {
  const { ring, buzzers, stops, normallyClosed, lamps, piezo, scores, effects = [] } = rigFile;
  const sections = [
    `# ${comments.top}\nversion = ${RIG_FILE_VERSION}`,
    ringSection(comments, ring),
    `[buttons]
# ${comments.buttons}
buzzers = ${list(buzzers)}
stops = ${list(stops)}
normally_closed = ${list(normallyClosed)}`,
    `[lamps]\npins = ${list(lamps)}`,
    ...(piezo ? [`[sound]\npin = "${piezo}"`] : []),
    ...(scores ? [scoresSection(comments, scores)] : []),
    ...effects.map(effectSection),
  ];
  return `${sections.join("\n\n")}\n`;
}
