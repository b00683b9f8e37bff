import envPaths from "env-paths";

/** Where this system keeps a program's data: the folder that `--data` replaces. */
export function defaultDataFolder(): string {
  return envPaths("bigboard", { suffix: "" }).data;
}
