import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { lockFolder } from "../../../src/engine/store/lock.ts";
import { lockAddress, truePath } from "../../../src/system/lock.ts";
import { program } from "../../../src/words/en/program.ts";
import { scratchFolder } from "../../support/scratch.ts";

it.each([process.platform, "darwin"])(
  "on %s keeps a second show out, by any path to the folder",
  async (platform) => {
    const folder = scratchFolder();
    const link = join(scratchFolder(), "link");
    symlinkSync(folder, link);
    const unlock = await lockFolder(program, join(folder, "not-yet-made"), platform);
    await expect(lockFolder(program, join(link, "not-yet-made"), platform)).rejects.toThrow(
      /Another bigboard is using/,
    );
    unlock();
    (await lockFolder(program, join(link, "not-yet-made"), platform))();
  },
);

it("on macOS takes over the socket file that a dead process left", async () => {
  const folder = scratchFolder();
  writeFileSync(lockAddress(truePath(folder), "darwin"), "");
  const unlock = await lockFolder(program, folder, "darwin");
  await expect(lockFolder(program, folder, "darwin")).rejects.toThrow(/Another bigboard/);
  unlock();
});

it("on Windows uses a named pipe", () => {
  expect(lockAddress(scratchFolder(), "win32")).toMatch(/^\\\\\.\\pipe\\bigboard-\w+$/);
});
