// For `npm install -g git+…`, npm runs `npm install` in a temporary clone and leaks its own `-g` to it. That
// moves the folder being installed aside, and links the clone in its place, just before the clone is deleted.
// This runs in between, as the first part of `prepare`, and puts the folder back.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  unlinkSync,
} from "node:fs";
import { join } from "node:path";

const {
  npm_config_global,
  npm_config_global_prefix: prefix = "",
  npm_package_name: name = "",
  _PACOTE_NO_PREPARE_,
} = process.env;
const packages = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
const place = join(packages, name);
const isLinkedHere = () =>
  existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === realpathSync(".");

if (npm_config_global === "true" && _PACOTE_NO_PREPARE_ && isLinkedHere()) {
  const aside = readdirSync(packages).find((entry) => new RegExp(`^\\.${name}-\\w{8}$`).test(entry));
  unlinkSync(place);
  if (aside) renameSync(join(packages, aside), place);
  else mkdirSync(place);
  // Dependencies that arrived while the link stood were unpacked through it.
  if (existsSync("node_modules")) cpSync("node_modules", join(place, "node_modules"), { recursive: true });
}
