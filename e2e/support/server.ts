import { spawn, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { makeDataFolder } from "@/tests/support/data-folder";

export const CLI = fileURLToPath(new URL("../../bin/quotegate.js", import.meta.url));

export interface TestServer {
  /** With no slash at its end. */
  url: string;
  /** The one-time link that creates the administrator. */
  setupUrl: string;
  dataDir: string;
  /** Stops the server and deletes its data. */
  stop: () => Promise<void>;
}

export type ServeProcess = ChildProcessByStdio<null, Readable, null>;

export function spawnServe(dataDir: string, port = "0"): ServeProcess {
  const flags = ["--host", "127.0.0.1", "--port", port, "--data", dataDir];
  return spawn(process.execPath, [CLI, "serve", ...flags], {
    env: { ...process.env, QUOTEGATE_PUBLIC_URL: "" },
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** On a new data folder, this is the last thing that `serve` prints once it is ready. */
export async function printedSetupUrl(serve: ServeProcess): Promise<string> {
  for await (const line of createInterface({ input: serve.stdout })) {
    if (line.startsWith("http://")) return line;
  }
  throw new Error("The server ended before it was ready. Has `npm run build` been run?");
}

/** Runs the production build through the real command, on a free port and with no data. */
export async function startServer(): Promise<TestServer> {
  const dataDir = makeDataFolder();
  const serve = spawnServe(dataDir);
  const exited = once(serve, "exit");

  async function stop(): Promise<void> {
    serve.kill("SIGTERM");
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  }

  try {
    const setupUrl = await printedSetupUrl(serve);
    return { url: new URL(setupUrl).origin, setupUrl, dataDir, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
