import { spawn, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { makeDataFolder } from "@/tests/support/data-folder";

export const CLI = fileURLToPath(new URL("../../bin/quotegate.js", import.meta.url));

export type LogLine = { level: string; msg: string } & Record<string, unknown>;

export interface TestServer {
  /** What people open, with no slash at its end. */
  url: string;
  /** Where it listens, which differs from `url` only behind a proxy. */
  localUrl: string;
  /** The one-time link that creates the administrator. */
  setupUrl: string;
  dataDir: string;
  process: ServeProcess;
  /** All that it has written to standard error so far. */
  errorLines: string[];
  /** Stops the server and deletes its data. */
  stop: () => Promise<void>;
}

export type ServeProcess = ChildProcessByStdio<null, Readable, Readable>;

export interface ServeOptions {
  /** Another installation's command. */
  cli?: string;
  cwd?: string;
  env?: Record<string, string>;
}

const ROUTINE_LINE = /^\{"level":"(debug|info)"/;

export function spawnServe(dataDir: string, port = "0", options: ServeOptions = {}): ServeProcess {
  const { cli = CLI, cwd, env } = options;
  const flags = ["--host", "127.0.0.1", "--port", port, "--data", dataDir];
  const serve = spawn(process.execPath, [cli, "serve", ...flags], {
    cwd,
    // Playwright sets FORCE_COLOR, and beside a NO_COLOR that makes Node write a warning to the log.
    env: { ...process.env, FORCE_COLOR: undefined, QUOTEGATE_PUBLIC_URL: "", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  createInterface({ input: serve.stderr }).on("line", (line) => {
    if (!ROUTINE_LINE.test(line)) process.stderr.write(`${line}\n`);
  });
  return serve;
}

/** On a new data folder, the link is the last thing that `serve` prints once it is ready. */
async function printedUrls(serve: ServeProcess): Promise<{ setupUrl: string; localUrl: string }> {
  let localUrl: string | undefined;
  for await (const line of createInterface({ input: serve.stdout })) {
    localUrl ??= /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (/^https?:/.test(line)) return { setupUrl: line, localUrl: localUrl! };
  }
  throw new Error("The server ended before it was ready. Has `npm run build` been run?");
}

export async function printedSetupUrl(serve: ServeProcess): Promise<string> {
  return (await printedUrls(serve)).setupUrl;
}

/** It throws at a line that is not JSON. */
export function logOf({ errorLines }: TestServer): LogLine[] {
  return errorLines.map((line) => JSON.parse(line));
}

/** Runs the production build through the real command, on a free port and with no data. */
export async function startServer(options: ServeOptions = {}): Promise<TestServer> {
  const dataDir = makeDataFolder();
  const serve = spawnServe(dataDir, "0", options);
  const exited = once(serve, "exit");
  const errorLines: string[] = [];
  createInterface({ input: serve.stderr }).on("line", (line) => errorLines.push(line));

  async function stop(): Promise<void> {
    serve.kill("SIGTERM");
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  }

  try {
    const urls = await printedUrls(serve);
    const url = new URL(urls.setupUrl).origin;
    return { ...urls, url, dataDir, process: serve, errorLines, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
