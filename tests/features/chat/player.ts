/** What a keen player types on reading one of the bot's lines. The built-in sums are `N + 10`. */
export function replyTo(line, nick, memory) {
  memory.sum = Number(/: (\d+) \+ 10\?/.exec(line)?.[1] ?? memory.sum - 10) + 10;
  if (line.includes("Buzzers are open")) return memory.buzzes ? "!buzz" : null;
  if (line.includes(`${nick} buzzed first`)) return String(memory.sum);
  if (new RegExp(`${nick}(, \\w+)*, pick one`).test(line)) return nick === "bo" ? "1" : String(memory.sum);
  if (line.includes(`${nick}, your turn`)) return "!spin";
  if (line.includes(`The light is running, ${nick}.`)) return "no whammies, STOOOP!!!";
  if (!line.includes(`${nick} stops on`)) return null;
  if (line.includes("Type a square's number")) return /\[(\d+)\]/.exec(line)[1];
  return line.includes("Type !cash") ? "!cash" : null;
}

export const SUMS = Array.from({ length: 9 }, (_, n) => ({
  question: `${n} + 10?`,
  answer: String(n + 10),
  wrong: [String(n + 30), String(n + 50)],
}));
