import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "@/lib/platform/config";
import { InputError } from "@/lib/text/input-error";
import { localUrl } from "./address";
import { STOP_GRACE_MS } from "./shutdown";

const START_TIMEOUT_MS = 60_000;
const HEALTH_POLL_MS = 50;
/** For a server that is too busy to keep its own deadline. */
const KILL_AFTER_MS = STOP_GRACE_MS + 1_000;

/** On a large machine V8 lets a heap grow to four times what is in use before it clears it. */
const HEAP_GROWTH = "--heap-growing-percent=30";

/** glibc otherwise keeps freed memory in a pool for each thread. */
const FEW_ARENAS = { MALLOC_ARENA_MAX: "2" };

/** Paths are passed on absolute, because Next's server changes its working directory. */
export function serverEnvironment(settings: Config): NodeJS.ProcessEnv {
  return {
    ...process.env,
    QUOTEGATE_DATA: settings.dataDir,
    QUOTEGATE_APP_ROOT: settings.appRoot,
    QUOTEGATE_HOST: settings.host,
    QUOTEGATE_PORT: String(settings.port),
    HOSTNAME: settings.host,
    PORT: String(settings.port),
    NEXT_TELEMETRY_DISABLED: "1",
  };
}

async function isHealthy(settings: Config): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(START_TIMEOUT_MS);
    const response = await fetch(`${localUrl(settings)}/api/health`, { signal, redirect: "error" });
    // An unread body would hold the connection open, and the server waits for that when it stops.
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** Next's server, in a process of its own, so that it can be stopped even while its thread is stuck. */
export class WebProcess {
  readonly exited: Promise<unknown>;
  private readonly child: ChildProcess;
  private isStopping = false;

  constructor(private readonly settings: Config) {
    const entry = path.join(settings.appRoot, "dist", "web", "start.mjs");
    if (!existsSync(entry)) {
      throw new InputError('The web server is not built yet. Run "npm run build".');
    }
    this.child = fork(entry, {
      execArgv: [...process.execArgv, HEAP_GROWTH],
      env: { ...FEW_ARENAS, ...serverEnvironment(settings), NEXT_MANUAL_SIG_HANDLE: "true" },
      // Its standard output holds only Next's banner, which says "Ready" before we are.
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.exited = once(this.child, "exit");
  }

  get wasAskedToStop(): boolean {
    return this.isStopping;
  }

  /** False if the server ended, or was stopped, before it could answer. */
  async becomesHealthy(): Promise<boolean> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (this.child.exitCode === null && this.child.signalCode === null && !this.isStopping) {
      if (await isHealthy(this.settings)) return true;
      if (Date.now() > deadline) {
        this.child.kill("SIGKILL");
        break;
      }
      await sleep(HEALTH_POLL_MS);
    }
    return false;
  }

  stop(): void {
    if (this.isStopping) return;
    this.isStopping = true;
    this.child.kill("SIGTERM");
    setTimeout(() => this.child.kill("SIGKILL"), KILL_AFTER_MS).unref();
  }
}
