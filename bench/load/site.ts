// The production server on a seeded project, started through the real command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, cpSync, fsyncSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { openDatabase, type Database } from "@/lib/platform/database/client";
import { DATABASE_FILE } from "@/lib/platform/database/location";
import type { Figure } from "../figures";
import { seededFolder, teamIn, type Size } from "./seed/seeded";
import type { Team } from "./seed/team";

export interface Site {
  url: string;
  team: Team;
  /** For choosing what to ask for, and for seeing afterwards what was stored. */
  db: Database;
  secondsToStart: number;
  memory: () => Figure;
}

async function announcedUrl(output: Readable): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error("The server ended before it was ready.");
}

function megabytesIn(file: string, field: RegExp): number {
  const lines = readFileSync(file, "utf8").split("\n");
  const counts = lines.filter((line) => field.test(line)).map((line) => Number(/\d+/.exec(line)));
  return (counts.reduce((sum, kilobytes) => sum + kilobytes, 0) * 1024) / 1e6;
}

/**
 * The most that the web server has held, and what the command holds besides. The pages that they
 * share, which are Node's own code, count once. Only Linux tells this.
 */
function peakMegabytes(commandId: number): number {
  const webId = readFileSync(`/proc/${commandId}/task/${commandId}/children`, "utf8").trim();
  const commandsOwn = megabytesIn(`/proc/${commandId}/smaps_rollup`, /^Private_(Clean|Dirty):/);
  return megabytesIn(`/proc/${webId}/status`, /^VmHWM:/) + commandsOwn;
}

function copyOf(seeded: string): string {
  const folder = mkdtempSync(path.join(tmpdir(), "quotegate-load-"));
  cpSync(seeded, folder, { recursive: true });
  // Or the server's first checkpoint would wait for the whole copy to reach the disk.
  const file = openSync(path.join(folder, DATABASE_FILE), "r+");
  fsyncSync(file);
  closeSync(file);
  return folder;
}

/** The usual project is served from a copy. The tenfold one takes gigabytes, so only read from it. */
export async function withSite<Result>(
  size: Size,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const seeded = seededFolder(size);
  const folder = size === "usual" ? copyOf(seeded) : seeded;
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", folder];
  const startedAt = performance.now();
  const server = spawn(process.execPath, ["bin/quotegate.js", "serve", ...flags], {
    env: {
      ...process.env,
      DATABASE_URL: "",
      QUOTEGATE_PUBLIC_URL: "",
      QUOTEGATE_LOG_LEVEL: "warn",
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const db = openDatabase(pathToFileURL(path.join(folder, DATABASE_FILE)).href);
  const memory = (): Figure => ({
    name: "peak memory in MB",
    value: process.platform === "linux" ? peakMegabytes(server.pid ?? 0) : NaN,
    target: { atMost: 600 },
    detail: "resident, the command and its web server",
  });
  try {
    const url = await announcedUrl(server.stdout);
    const secondsToStart = (performance.now() - startedAt) / 1000;
    return await work({ url, db, secondsToStart, memory, team: teamIn(folder) });
  } finally {
    await db.$disconnect();
    server.kill("SIGTERM");
    await exited;
    if (folder !== seeded) rmSync(folder, { recursive: true });
  }
}
