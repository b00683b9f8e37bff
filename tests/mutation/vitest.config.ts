import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/mutation/subset.ts"],
    env: { REFEREE_GAMES: "20", LIGHT_HOPS: "80000" },
    testTimeout: 180_000,
  },
});
