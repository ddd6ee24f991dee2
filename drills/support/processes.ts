// What Linux tells of the processes that a drill has started.
import { readFileSync, writeFileSync } from "node:fs";

/** Empty once the process has gone. */
function readAbout(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

export function childrenOf(pid: number): number[] {
  return (readAbout(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
}

/** One that nobody has waited for stays listed, but its threads have gone, and its locks with them. */
export function hasEnded(pid: number): boolean {
  const status = readAbout(pid, "status");
  return status === "" || (/^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status));
}

/** The most that has been resident at once, as the kernel counts it. */
export function peakMegabytes(pid: number): number {
  return Math.round(Number(/^VmHWM:\s+(\d+)/m.exec(readAbout(pid, "status"))?.[1] ?? 0) / 1024);
}

export function resetPeak(pid: number): void {
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
}
