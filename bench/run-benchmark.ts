import { InputError } from "@/lib/text/input-error";

/** Runs a benchmark, which says whether it met its targets. Exits as the command line does. */
export async function runBenchmark(benchmark: () => boolean | Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await benchmark()) ? 0 : 1;
  } catch (error) {
    console.error(error instanceof InputError ? `error: ${error.message}` : error);
    process.exitCode = 2;
  }
}
