import { vi } from "vitest";
import { main } from "@/lib/cli/main";

export interface CommandOutcome {
  exit: number;
  stdout: string;
  stderr: string;
}

/** Runs the command line in this process, so that a test needs no build. */
export async function runCommand(...args: string[]): Promise<CommandOutcome> {
  const written = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      written[stream] += String(text);
      return true;
    }),
  );
  try {
    const exit = await main(args);
    return { exit, ...written };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
