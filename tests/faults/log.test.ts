import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";

const SCRIPT = `
  const { log } = await import("./lib/platform/log.ts");
  log.error("There is no room for this.");
  setTimeout(() => console.log("still here"));`;

test.runIf(existsSync("/dev/full"))("a log that cannot be written stops nothing", () => {
  const full = openSync("/dev/full", "w");
  const args = ["--import=tsx", "--input-type=module", "--eval", SCRIPT];
  const { stdout, status } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", full],
    env: { ...process.env, QUOTEGATE_LOG_LEVEL: "error" },
  });
  closeSync(full);
  expect([status, stdout.toString()]).toEqual([0, "still here\n"]);
});
