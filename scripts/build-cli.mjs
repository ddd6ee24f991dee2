// Bundles what runs outside Next: the command line, the library, and the server's worker threads.
import { bundle, bundleWorker } from "./support/bundle.mjs";
import { bundleLibrary } from "./support/bundle-library.mjs";
import { bundleQuoteCheck } from "./support/bundle-quote-check.mjs";

await bundle("lib/cli/main.ts", "cli");
await bundleQuoteCheck();
await bundleWorker();
await bundleLibrary();
