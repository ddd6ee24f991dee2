import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:http";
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

const V8_FLAGS = [
  // On a large machine V8 lets a heap grow to four times what is in use before it clears it.
  "--heap-growing-percent=30",
  "--max-semi-space-size=8",
  // Optimising Prisma's query compiler takes 50 MB and a core, and a query is compiled only once.
  "--liftoff-only",
];

/** What the web server tells the process that started it. */
export interface Greeting {
  setupPath: string | null;
}

/** glibc otherwise keeps freed memory in a pool for each thread, and comes to keep large blocks too. */
const THRIFTY_MALLOC = { MALLOC_ARENA_MAX: "2", MALLOC_MMAP_THRESHOLD_: "131072" };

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

/** Not by `fetch`, which would add 30 MB to a process that lives as long as its server. */
function isHealthy(settings: Config): Promise<boolean> {
  const options = { agent: false, signal: AbortSignal.timeout(START_TIMEOUT_MS) };
  return new Promise((resolve) => {
    get(`${localUrl(settings)}/api/health`, options, (response) => {
      response.resume();
      resolve(response.statusCode === 200);
    }).on("error", () => resolve(false));
  });
}

/** Next's server, in a process of its own, so that it can be stopped even while its thread is stuck. */
export class WebProcess {
  readonly exited: Promise<unknown>;
  /** The server issues it, since a process's first query takes memory that it never gives back. */
  readonly setupPath: Promise<string | null>;
  private readonly child: ChildProcess;
  private isStopping = false;

  constructor(private readonly settings: Config) {
    const entry = path.join(settings.appRoot, "dist", "web", "start.mjs");
    if (!existsSync(entry)) {
      throw new InputError('The web server is not built yet. Run "npm run build".');
    }
    this.child = fork(entry, {
      execArgv: [...process.execArgv, ...V8_FLAGS],
      env: { ...THRIFTY_MALLOC, ...serverEnvironment(settings), NEXT_MANUAL_SIG_HANDLE: "true" },
      // Its standard output holds only Next's banner, which says "Ready" before we are.
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.exited = once(this.child, "exit");
    this.setupPath = new Promise((resolve) => {
      this.child.once("message", (greeting: Greeting) => resolve(greeting.setupPath));
      this.child.once("exit", () => resolve(null));
    });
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
