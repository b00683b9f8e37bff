import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { leftOutTests } from "./scripts/test-needs.ts";

/** These take a minute or more. Begun last, one of them would run alone while the other core stood idle. */
const LONG = /tests\/(mixes|referee|machines\/game)\//;

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

/** These leave nothing running or patched, so they share a process. Loading the source anew takes a second a file. */
const TOGETHER =
  "tests/{machines/rules,formats,engine/{commands,runner,views},words,firmware,features/{booth,classroom,computers,heats,library,look,phones,records,set-up,show-file}}/**/*.test.ts";
const leftOut = [...leftOutTests().keys()];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "apart", include: ["tests/**/*.test.ts"], exclude: [...leftOut, TOGETHER] },
      },
      { extends: true, test: { name: "together", include: [TOGETHER], exclude: leftOut, isolate: false } },
    ],
    // These only end a hung test. No test asserts on how long something takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    sequence: { sequencer: LongFirst },
    // `npm test` builds first, so its tests can use dist/. Run any other way, they use the source.
    env: { BIGBOARD_WEB_BUILT: process.env.npm_lifecycle_event === "test" ? "1" : "" },
  },
});
