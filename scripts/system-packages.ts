import { spawnSync } from "node:child_process";
import { isThere, leftOutTests, missingPackages } from "./test-needs.ts";

/** `sudo -n` fails rather than ask for a password. */
function asRoot(command: readonly string[]): boolean {
  const [program = "", ...args] = [
    ...(process.getuid?.() === 0 ? [] : ["sudo", "-n"]),
    ...["env", "DEBIAN_FRONTEND=noninteractive", ...command],
  ];
  return spawnSync(program, args, { stdio: ["ignore", "inherit", "inherit"] }).status === 0;
}

const missing = missingPackages();
if (!isThere("apt-get")) {
  const leftOut = leftOutTests();
  if (leftOut.size > 0)
    console.error(`These ${leftOut.size} test files are left out, for want of Debian's packages:`);
  for (const [file, lacks] of leftOut) console.error(`  ${file}: ${lacks.join(", ")}`);
} else if (missing.length > 0) {
  console.error(`The tests need these system packages, which are missing: ${missing.join(", ")}.`);
  const install = ["apt-get", "install", "-y", "--no-install-recommends"];
  if (asRoot(["apt-get", "update"])) asRoot([...install, ...missing]);
  const left = missingPackages();
  if (left.length > 0) {
    console.error(
      "They could not be installed for you. On Debian or Raspberry Pi OS, run this and try again:",
    );
    console.error(`  sudo apt-get update && sudo ${[...install, ...left].join(" ")}`);
    process.exit(1);
  }
}
