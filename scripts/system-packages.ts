import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Each Debian package that the tests need, and a program or file that shows it is there. */
const NEEDED: Readonly<Record<string, string>> = {
  "gcc-avr": "avr-gcc",
  "avr-libc": "/usr/lib/avr/include/avr/io.h",
  "arduino-core-avr": "/usr/share/arduino/hardware/arduino/avr/boards.txt",
  "arduino-builder": "arduino-builder",
  gcc: "gcc",
  "libc6-dev": "/usr/include/stdio.h",
  "libsimavr-dev": "/usr/include/simavr/sim_avr.h",
  avrdude: "avrdude",
  socat: "socat",
  ngircd: "ngircd",
  openssl: "openssl",
  curl: "curl",
  chromium: "chromium",
  "chromium-headless-shell": "chromium-headless-shell",
  "fonts-noto-core": "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf",
  "fonts-noto-cjk": "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
  openscad: "openscad",
  systemd: "systemd-analyze",
};

function isThere(sign: string): boolean {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return isAbsolute(sign) ? existsSync(sign) : folders.some((folder) => existsSync(join(folder, sign)));
}

function missingPackages(): string[] {
  return Object.entries(NEEDED).flatMap(([name, sign]) => (isThere(sign) ? [] : [name]));
}

/** `sudo -n` fails rather than ask for a password. */
function asRoot(command: readonly string[]): boolean {
  const [program = "", ...args] = [
    ...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]),
    ...["env", "DEBIAN_FRONTEND=noninteractive", ...command],
  ];
  return spawnSync(program, args, { stdio: ["ignore", "inherit", "inherit"] }).status === 0;
}

const missing = missingPackages();
if (missing.length > 0) {
  console.error(`The tests need these system packages, which are missing: ${missing.join(", ")}.`);
  const install = ["apt-get", "install", "-y", "--no-install-recommends"];
  if (isThere("apt-get") && asRoot(["apt-get", "update"])) asRoot([...install, ...missing]);
  const left = missingPackages();
  if (left.length > 0) {
    console.error(
      "They could not be installed for you. On Debian or Raspberry Pi OS, run this and try again:",
    );
    console.error(`  sudo apt-get update && sudo ${[...install, ...left].join(" ")}`);
    process.exit(1);
  }
}
