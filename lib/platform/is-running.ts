import { codeOf } from "./errors";

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether the process is there.
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
