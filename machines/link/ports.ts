// What the link knows of the serial ports, and what it makes of that.

export type FaultCause =
  | "missing"
  | "denied"
  | "busy"
  | "failed"
  | "silent"
  | "other-device"
  | "other-firmware"
  | "other-version"
  | "wiring";

/** Listings come twice a second at most, so `bigboard flash` gets five seconds at a resting port. */
export const REST_LISTINGS = 10;

/** How the last visit to a port went wrong. */
export interface Failure {
  readonly cause: FaultCause;
  /** The next visit comes with this many more listings. */
  readonly wait: number;
  /** It gets no more visits until it has left the list. */
  readonly setAside: boolean;
}

export interface Ports {
  /** The port that the user named, or where a board was last found. */
  readonly ours: string | null;
  /** The latest listing, with ours first. */
  readonly listed: readonly string[];
  /** The ports still to try before the next listing. The first is the one being tried. */
  readonly untried: readonly string[];
  readonly failures: Readonly<Record<string, Failure>>;
}

export function withListing(ports: Ports, paths: readonly string[]): Ports {
  const { ours } = ports;
  const listed = [...paths].sort((a, b) => Number(b === ours) - Number(a === ours));
  const failures = Object.fromEntries(
    Object.entries(ports.failures)
      .filter(([path]) => listed.includes(path))
      .map(([path, failure]) => [path, { ...failure, wait: Math.max(0, failure.wait - 1) }]),
  );
  const untried = listed.filter((path) => !failures[path]?.setAside && !failures[path]?.wait);
  return { ours, listed, untried, failures };
}

export function withFailure(ports: Ports, failure: Failure): Ports {
  const [tried = "", ...untried] = ports.untried;
  return { ...ports, untried, failures: { ...ports.failures, [tried]: failure } };
}

export function withBoardFound(ports: Ports): Ports {
  const [ours = ""] = ports.untried;
  const { [ours]: _, ...failures } = ports.failures;
  return { ...ports, ours, untried: [], failures };
}

export function areAllSetAside({ failures }: Ports, paths: readonly string[]): boolean {
  return paths.length > 0 && paths.every((path) => failures[path]?.setAside);
}

/** The ports that may hold the board to flash: ours if it is there, and otherwise all that are. */
export function portsToFlash({ ours, listed, failures }: Ports): readonly string[] {
  const present = listed.filter((path) => failures[path]?.cause !== "missing");
  return ours !== null && present.includes(ours) ? [ours] : present;
}
