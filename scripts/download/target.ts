import { UserError } from "../../src/system/user-error.ts";

export interface Target {
  readonly system: "windows" | "macos" | "linux";
  readonly processor: "x64" | "arm64";
}

const SYSTEMS = { windows: "windows|win32|win", macos: "macos|mac|darwin|osx", linux: "linux" } as const;
const PROCESSORS = { x64: "x64|x86[-_]64|amd64|64", arm64: "arm64|aarch64" } as const;
const NAME = new RegExp(
  `^(${Object.values(SYSTEMS).join("|")})(?:[-_/ ]?(${Object.values(PROCESSORS).join("|")}))?$`,
);

function spelledAs<Name extends string>(names: Record<Name, string>, word = ""): Name | undefined {
  return (Object.keys(names) as Name[]).find((name) => new RegExp(`^(${names[name]})$`).test(word));
}

export function nameOf({ system, processor }: Target): string {
  return `${system}-${processor}`;
}

/** A name with no processor, such as "windows", means x86-64. */
export function readTarget(name: string): Target {
  const [, first, second] = NAME.exec(name.toLowerCase()) ?? [];
  const system = spelledAs(SYSTEMS, first);
  if (!system)
    throw new UserError(
      `There is no download for "${name}". Give --target windows, macos or linux, with -x64 or -arm64 after it.`,
    );
  return { system, processor: spelledAs(PROCESSORS, second) ?? "x64" };
}

type Processors = Readonly<Record<number, Target["processor"]>>;
const ELF_MACHINES: Processors = { 62: "x64", 183: "arm64" };
const PE_MACHINES: Processors = { 34404: "x64", 43620: "arm64" };
/** The low byte of a Mach-O file's CPU type. */
const MACH_CPUS: Processors = { 7: "x64", 12: "arm64" };
const MACH_64 = "cffaedfe";
const MACH_UNIVERSAL = "cafebabe";
const UNIVERSAL_ENTRY_BYTES = 20;

/** What a program runs on, by its header. Only macOS's installer has a Node with two. */
export function targetsOf(program: Buffer): Target[] {
  const word = (at: number): number => (at + 2 <= program.length ? program.readUInt16LE(at) : 0);
  const found = (system: Target["system"], processor?: Target["processor"]): Target[] =>
    processor ? [{ system, processor }] : [];
  const magic = program.toString("hex", 0, 4);
  if (magic === "7f454c46") return found("linux", ELF_MACHINES[word(18)]);
  if (magic.startsWith("4d5a")) return found("windows", PE_MACHINES[word(word(60) + 4)]);
  if (magic === MACH_64) return found("macos", MACH_CPUS[word(4)]);
  if (magic !== MACH_UNIVERSAL) return [];
  return [0, 1].flatMap((entry) =>
    found("macos", MACH_CPUS[program[11 + entry * UNIVERSAL_ENTRY_BYTES] ?? 0]),
  );
}
