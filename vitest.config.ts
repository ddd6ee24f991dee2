import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{lib,components,scripts,tests}/**/*.test.ts"],
    globalSetup: ["tests/support/build-worker.ts", "tests/support/postgresql.ts"],
    // A real server's settings may be in the shell, and no test may reach its database.
    env: { DATABASE_URL: "", QUOTEGATE_SECRET: "", QUOTEGATE_JOBS: "" },
    // Loading the libraries and warming them up costs more than most files' tests do.
    isolate: false,
    setupFiles: "tests/support/between-files.ts",
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
