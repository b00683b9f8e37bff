import { number } from "../grammar.ts";

/** What is said while the firmware is written. */
export const flashWords = {
  several: (paths: readonly string[]) =>
    `Several boards are plugged in: ${paths.join(", ")}. Name one, as in --rig ${paths[0]}.`,
  noAvrdude: (install: string, sketch: string) =>
    `avrdude is not installed. Get it with \`${install}\`. Or open ${sketch} in the Arduino IDE and press Upload: it needs no library.`,
  cannotRun: (program: string, cause: string) => `Cannot run ${program}: ${cause}. Install avrdude again.`,
  waiting: (port: string) => `Waiting for another bigboard to leave ${port}...`,
  inPlay: (port: string) =>
    `Nothing was written, because another bigboard is using ${port}. Press Flash in its console's Bench tab, or stop it and run this again.`,
  confirm: (port: string) => `This replaces the sketch on ${port} with bigboard's firmware. Go on?`,
  yesOrNo: "[y/N]",
  yes: /^\s*y(es)?\s*$/i,
  declined: "Nothing was written. Answer y, or add --yes, to go on.",
  writing: (baud: number) => `Writing at ${number(baud)} baud...`,
  otherSpeed: "No bootloader answers at that speed.",
  noBootloader: (port: string) =>
    `Nothing was written to ${port}. Check that it is an Uno R3 or a classic Nano, with no wire on D0, D1 or RESET. If it is, try again and press the board's reset button as the writing starts.`,
  otherChip: (port: string) =>
    `The chip on ${port} is not an ATmega328P, so nothing was written. bigboard's firmware needs an Uno R3 or a classic Nano. Other boards can run node-pixel's firmware.`,
  is328pb:
    "The chip is an ATmega328PB. It should run the same firmware, so that is being written, but bigboard has not been run on one.",
  failed: (port: string, said: string | undefined) =>
    `Writing to ${port} failed (${said ?? "it stopped early"}). The likely cause is a poor cable or a sagging supply. Unplug the LEDs, try another cable, and flash it again. The bootloader is unharmed.`,
  written: "Written and verified. Waiting for the board's hello...",
  noHello: (port: string) =>
    `The firmware is on ${port}, but it does not answer. Unplug the board, plug it in again and run \`bigboard doctor\`.`,
  listeningSlower: "No answer. Listening at lower speeds...",
  quarterSpeed: (port: string) =>
    `The board on ${port} runs the firmware at a quarter of its speed. Its chip is almost surely an LGT8F328P, which is sold in Nano clones in place of an ATmega328P. Use a board whose chip is marked MEGA328P.`,
  halfSpeed: (port: string) =>
    `The board on ${port} runs at 8 MHz, as 3.3 V boards do, which is too slow. Use a 5 V Uno R3 or classic Nano.`,
  emulated: "The emulated Arduino always runs the shipped firmware, so there is nothing to flash.",
  starting: "Taking the port from the game...",
  underWay: "The board is being flashed already. Leave it plugged in, and wait.",
  doneAtBench: "The board runs bigboard's firmware now. Next, check the wiring.",
  done: (port: string, version: string) =>
    `The board on ${port} runs bigboard's firmware (${version}). Next, check the wiring with \`bigboard doctor\`.`,
};
