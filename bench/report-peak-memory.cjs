// Preloaded into a measured process, because Node cannot read a child's peak memory from outside.
process.on("exit", () => {
  process.stderr.write(`\npeak-kilobytes=${process.resourceUsage().maxRSS}\n`);
});
