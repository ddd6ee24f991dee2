import { hostname } from "node:os";
import { isRunning } from "@/lib/platform/is-running";

/** The start time tells this process from an earlier one with its id, as in a restarted container. */
export function thisProcess(): string {
  return [hostname(), process.pid, performance.timeOrigin].join(" ");
}

/**
 * Lets a restarted server take up its jobs without waiting for their leases to run out. Of a
 * process on another machine nothing is known, so that one is never said to have died.
 */
export function hasDied(owner: string): boolean {
  const [host, pid] = owner.split(" ");
  if (host !== hostname() || owner === thisProcess()) return false;
  return Number(pid) === process.pid || !isRunning(Number(pid));
}
