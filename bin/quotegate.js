#!/usr/bin/env node
import { existsSync } from "node:fs";

const program = new URL("../dist/cli/main.js", import.meta.url);

if (existsSync(program)) {
  // A reader such as `head` closes the pipe once it has enough, which is no fault of ours.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  const { main } = await import(program.href);
  process.exitCode = await main(process.argv.slice(2));
} else {
  process.stderr.write('quotegate: error: Quotegate is not built yet. Run "npm run build".\n');
  process.exitCode = 2;
}
