// npm run drill: the fault drills, after installing and building what they need.
import { ensureBuilt } from "./support/build.mjs";
import { ensureChromium } from "./support/chromium.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { runNode } from "./support/run.mjs";

ensureInstalled();
ensureChromium();
ensureBuilt();

runNode("--import=tsx", ["drills/main.ts", ...process.argv.slice(2)], { printsResults: true });
