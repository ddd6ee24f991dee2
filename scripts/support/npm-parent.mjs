const WATCH_MS = 250;

/**
 * npm passes a signal on to the shell that it runs a script in, and some shells then die without
 * passing it further. Left alone, the server would outlive `npm start` and keep its port.
 * @returns {void}
 */
export function stopWhenNpmStops() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, WATCH_MS).unref();
}
