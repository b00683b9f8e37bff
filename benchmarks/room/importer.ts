// A second console, which drops a 50 MB file on the show again and again until it is stopped.
import { BIG_FILES, upload } from "./big-files.ts";

const [board = "", key = ""] = process.argv.slice(2);
const bytes = BIG_FILES["50-mb"]();
console.log(JSON.stringify({ board, key }));
for (;;) await upload({ board, key }, bytes);
