import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";

interface Need {
  /** A program or file that shows the package is there. */
  readonly sign: string;
  /** What the source of a test that cannot run without it has. By default, the program's name in quotes. */
  readonly usedBy?: RegExp | null;
}

const AVR = /avr-gcc/;

/** Each Debian package that the tests need. */
const NEEDS: Readonly<Record<string, Need>> = {
  dash: { sign: "sh" },
  "gcc-avr": { sign: "avr-gcc", usedBy: AVR },
  "avr-libc": { sign: "/usr/lib/avr/include/avr/io.h", usedBy: AVR },
  "arduino-core-avr": { sign: "/usr/share/arduino/hardware/arduino/avr/boards.txt", usedBy: AVR },
  "arduino-builder": { sign: "arduino-builder" },
  avrdude: { sign: "avrdude", usedBy: /avrdude\.ts/ },
  socat: { sign: "socat" },
  ngircd: { sign: "ngircd", usedBy: /ngircd/ },
  "espeak-ng": { sign: "espeak-ng" },
  openssl: { sign: "openssl" },
  curl: { sign: "curl", usedBy: /\bcurl\b/ },
  chromium: { sign: "chromium", usedBy: /playwright-core/ },
  "chromium-headless-shell": { sign: "chromium-headless-shell", usedBy: null },
  "fonts-noto-core": { sign: "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf", usedBy: null },
  "fonts-noto-cjk": { sign: "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", usedBy: null },
  "liblo-tools": { sign: "oscsend" },
  tshark: { sign: "tshark" },
  gcc: { sign: "gcc" },
  "libc6-dev": { sign: "/usr/include/stdio.h", usedBy: null },
  "libsimavr-dev": { sign: "/usr/include/simavr/avr_ioport.h", usedBy: /-lsimavr/ },
  openscad: { sign: "openscad" },
  systemd: { sign: "systemd-analyze" },
};

export function isThere(sign: string): boolean {
  if (isAbsolute(sign)) return existsSync(sign);
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.some((folder) => [sign, `${sign}.exe`].some((name) => existsSync(join(folder, name))));
}

export function missingPackages(): string[] {
  return Object.entries(NEEDS).flatMap(([name, { sign }]) => (isThere(sign) ? [] : [name]));
}

/** A test's source, with that of the files under tests/ and scripts/ that it imports. */
function sourceOf(path: string, seen = new Set<string>()): string {
  if (seen.has(path) || !/^(tests|scripts)\b/.test(path) || !existsSync(path)) return "";
  seen.add(path);
  const text = readFileSync(path, "utf8");
  const imported = [...text.matchAll(/from "(\.[^"]+)"/g)].map(([, to = ""]) => join(dirname(path), to));
  return [text, ...imported.map((each) => sourceOf(each, seen))].join("\n");
}

/**
 * The test files that cannot run on a system with no apt-get, each with the packages that it lacks. With apt-get
 * none is left out: a missing package is then an error.
 */
export function leftOutTests(): Map<string, string[]> {
  const missing = isThere("apt-get") ? [] : Object.entries(NEEDS).filter(([, { sign }]) => !isThere(sign));
  const tests = missing.length === 0 ? [] : readdirSync("tests", { recursive: true, encoding: "utf8" });
  const leftOut = new Map<string, string[]>();
  for (const name of tests.filter((each) => each.endsWith(".test.ts")).sort()) {
    const source = sourceOf(join("tests", name));
    const lacks = missing.filter(([, { sign, usedBy = new RegExp(`"${sign}"`) }]) => usedBy?.test(source));
    if (lacks.length > 0)
      leftOut.set(
        `tests/${name.replaceAll("\\", "/")}`,
        lacks.map(([need]) => need),
      );
  }
  return leftOut;
}
