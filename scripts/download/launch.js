// A double click gives no arguments, and a shortcut may give options alone. Both mean `bigboard start`.
const first = process.argv[2] ?? "--";
if (/^--(?!help$|version$)/.test(first)) process.argv.splice(2, 0, "start");
await import(new URL("dist/bigboard.js", import.meta.url).href);
