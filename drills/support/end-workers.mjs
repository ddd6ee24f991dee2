// Loaded into the drill's server ahead of its own code, since a thread cannot be killed from
// outside. It ends every worker thread for as long as one file exists, or once for another.
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { isMainThread } from "node:worker_threads";

const orders = process.env.DRILL_ORDERS ?? "";

/** @type {Set<import("node:worker_threads").Worker>} */
const workers = new Set();

function obey() {
  const once = path.join(orders, "once");
  if (workers.size === 0 || !(existsSync(once) || existsSync(path.join(orders, "always")))) return;
  for (const worker of workers) void worker.terminate();
  workers.clear();
  rmSync(once, { force: true });
}

if (isMainThread) {
  process.on("worker", (worker) => {
    workers.add(worker);
    worker.on("exit", () => workers.delete(worker));
    obey();
  });
  setInterval(obey, 5).unref();
}
