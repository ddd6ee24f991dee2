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

/** The most that a process has held, added to the same for its children. Only Linux tells this. */
function peakMegabytes(processId: number): number {
  const read = (file: string): string => readFileSync(`/proc/${processId}/${file}`, "utf8");
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1]);
  const children = read(`task/${processId}/children`).split(" ").filter(Boolean).map(Number);
  return children.reduce((sum, child) => sum + peakMegabytes(child), (kilobytes * 1024) / 1e6);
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
