import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

// Apart from `npm test`, since these install from the registry and build once more.
export default defineConfig(base, {
  testDir: ".",
  testMatch: "*.check.ts",
  outputDir: "../../test-results/installed",
});
