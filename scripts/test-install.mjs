// npm run test:install: installs the package from a tarball and from git, and uses each.
import { ensureBuilt } from "./support/build.mjs";
import { ensureChromium } from "./support/chromium.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { runNode } from "./support/run.mjs";

ensureInstalled();
ensureChromium();
ensureBuilt();

const config = ["--config", "e2e/installed/playwright.config.ts"];
runNode("node_modules/@playwright/test/cli.js", ["test", ...config, ...process.argv.slice(2)], {
  printsResults: true,
});
