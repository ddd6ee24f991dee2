import { setFlagsFromString } from "node:v8";

/**
 * Tells V8 to inline less. By default it spends as long optimising the checks as a book's worth of
 * quotes takes to run, on threads that compete with the checks for a small machine's cores.
 * Only speed depends on this, and only code that is compiled afterwards.
 */
export function tuneCompilerForShortRun(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
