import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../../src/engine/store/lock.ts";
import { askHolder, truePath } from "../../src/system/lock.ts";
import { program as words } from "../../src/words/en/program.ts";
import { launch, launchShow, until } from "../support/download.ts";
import { PROGRAM } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

const START = [process.execPath, ...PROGRAM, "start", "--no-open", "--rig", "none"];

test("two starts at once, on a port that is taken, give one show; Quit keeps its game", async () => {
  const taker = createServer().listen(0);
  await once(taker, "listening");
  onTestFinished(() => void taker.close());
  const { port } = taker.address();
  const folder = scratchFolder();
  const start = () => launchShow([...START, "--json", "--data", folder, "--port", `${port}`]);

  const [one, other] = await Promise.all([start(), start()]);
  expect(other.urls.host).toBe(one.urls.host);
  expect(new URL(one.urls.host).port).not.toBe(`${port}`);
  expect((await Promise.race([one.ended, other.ended])).code).toBe(0);
  expect(await askHolder(truePath(folder))).toBe(new URL(one.urls.host).origin);

  await one.send({ type: "new-game", players: ["Ann", "Bo"] });
  expect(await one.send({ type: "quit" })).toMatchObject({ ok: true });
  expect((await Promise.all([one.ended, other.ended])).map(({ code }) => code)).toEqual([0, 0]);
  expect((await (await start()).state()).game.paused).toBe("recovered");
});

test.each([
  [[], /could not start\s+Another bigboard is using/],
  [["--prot", "80"], /could not start\s+error: unknown option '--prot'/],
])("in a terminal, an error at the start waits for Enter: %j", async (options, error) => {
  const folder = scratchFolder();
  onTestFinished(await lockFolder(words, folder));
  const env = {
    ...process.env,
    HOME: folder,
    XDG_DATA_HOME: folder,
    START: [...START, "--data", folder, ...options].map((word) => `"${word}"`).join(" "),
  };
  const terminal = launch(["socat", "-", "SYSTEM:eval $START; echo gone,pty,stderr"], { env, input: "pipe" });
  await until(() => terminal.output().includes("Press Enter") || terminal.isOver());
  expect(terminal.output()).toMatch(error);
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(terminal.output()).not.toContain("gone");
  terminal.child.stdin.write("\n");
  await until(() => terminal.output().includes("gone"));
});
