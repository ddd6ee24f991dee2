// npm start [-- FLAGS]: from a fresh clone to a running server. The flags go to `quotegate serve`.
import { ensureBuilt } from "./support/build.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { stopWhenNpmStops } from "./support/npm-parent.mjs";

stopWhenNpmStops();
ensureInstalled();
ensureBuilt();

// In this same process, so that a signal to stop reaches the command itself.
process.argv.splice(2, 0, "serve");
await import(new URL("../bin/quotegate.js", import.meta.url).href);
