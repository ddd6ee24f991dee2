// Bundles what runs outside Next: the command line, and the server's worker threads.
import { bundle, bundleWorker } from "./support/bundle.mjs";

await bundle("lib/cli/main.ts", "cli");
await bundleWorker();
