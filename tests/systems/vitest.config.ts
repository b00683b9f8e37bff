import { defineConfig } from "vitest/config";

/** `npm run systems`: the built program on systems other than this one. */
export default defineConfig({
  test: {
    include: ["tests/systems/*.check.ts"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    fileParallelism: false,
    reporters: ["verbose"],
    env: { BIGBOARD_WEB_BUILT: "1" },
  },
});
