import { defineConfig } from "vitest/config";
import { leftOutTests } from "./scripts/test-needs.ts";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: [...leftOutTests().keys()],
    // These only end a hung test. No test asserts on how long something takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // `npm test` builds first, so its tests can use dist/. Run any other way, they use the source.
    env: { BIGBOARD_WEB_BUILT: process.env.npm_lifecycle_event === "test" ? "1" : "" },
  },
});
