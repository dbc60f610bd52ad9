import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    // No test is timed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
