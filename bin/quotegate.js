#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { requireCompiled } = require("./precompiled.js");

const args = process.argv.slice(2);
const isQuoteCheck = args[0] === "quotes";
const program = join(__dirname, "../dist", isQuoteCheck ? "quotes/main.cjs" : "cli/main.js");

/** Left to end by itself, Node waits for its compiler and frees its memory piece by piece. */
function exitOnceWritten() {
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

async function run() {
  // A reader such as `head` closes the pipe once it has enough, which is no fault of ours.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  const { main } = isQuoteCheck
    ? requireCompiled(program)
    : await import(pathToFileURL(program).href);
  process.exitCode = await main(args);
  if (isQuoteCheck) exitOnceWritten();
}

if (existsSync(program)) {
  run();
} else {
  process.stderr.write('quotegate: error: Quotegate is not built yet. Run "npm run build".\n');
  process.exitCode = 2;
}
