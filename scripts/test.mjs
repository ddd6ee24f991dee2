// npm test: the unit, database and browser tests, after installing and building what they need.
import { ensureBuilt } from "./support/build.mjs";
import { ensureChromium } from "./support/chromium.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { runNode } from "./support/run.mjs";

ensureInstalled();
ensureChromium();
ensureBuilt();

const options = { env: { NODE_ENV: "test" }, printsResults: true };
runNode("node_modules/vitest/vitest.mjs", ["run"], options);
runNode("node_modules/@playwright/test/cli.js", ["test"], options);
