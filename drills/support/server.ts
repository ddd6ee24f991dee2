import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { CLI } from "@/e2e/support/server";
import { DATABASE_FILE } from "@/lib/platform/database/location";
import { until, type Drill } from "./drill";
import { childrenOf, hasEnded } from "./processes";

type Variables = Record<string, string>;

/** The caller's own settings could point a drill at a real database or a real model. */
function environmentWith(variables: Variables): NodeJS.ProcessEnv {
  const isSetting = (name: string): boolean => /^(QUOTEGATE_|DATABASE_URL)/.test(name);
  const kept = Object.entries(process.env).filter(([name]) => !isSetting(name));
  // A connection that the server closes just as a request leaves would look like a fault.
  const patience = { KEEP_ALIVE_TIMEOUT: "600000" };
  return { ...Object.fromEntries(kept), ...patience, ...variables, NODE_ENV: "production" };
}

export interface Ending {
  exit: number | null;
  /** Standard output, then standard error. */
  printed: string;
}

/** Runs the built command to its end. */
export async function runCommand(
  args: string[],
  variables: Variables = {},
  onStart?: (pid: number) => unknown,
): Promise<Ending> {
  const env = environmentWith(variables);
  const command = spawn(process.execPath, [CLI, ...args], { env, timeout: 120_000 });
  if (command.pid !== undefined) onStart?.(command.pid);
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  command.stdout.on("data", (chunk: Buffer) => output.push(chunk));
  command.stderr.on("data", (chunk: Buffer) => errors.push(chunk));
  const [exit] = (await once(command, "close")) as [number | null];
  return { exit, printed: Buffer.concat([...output, ...errors]).toString() };
}

export function runProgram(program: string, args: string[]): void {
  const { status, stderr, error } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
}

interface Settings {
  dataDir?: string;
  logFile?: string;
  variables?: Variables;
}

/** `quotegate serve` on loopback. It can be killed and started again on the same folder. */
export class Server {
  readonly dataDir: string;
  readonly logFile: string;
  private readonly variables: Variables;
  private serve: ChildProcess | undefined;
  private printed = "";
  private address = "";

  constructor(drill: Drill, { dataDir, logFile, variables = {} }: Settings = {}) {
    this.dataDir = dataDir ?? drill.folder();
    this.logFile = logFile ?? path.join(drill.folder(), "log");
    this.variables = variables;
    drill.atEnd(() => this.kill());
  }

  static async start(drill: Drill, settings?: Settings): Promise<Server> {
    const server = new Server(drill, settings);
    await server.start();
    return server;
  }

  /** Each start takes another port. */
  get url(): string {
    return this.address;
  }

  get databaseFile(): string {
    return path.join(this.dataDir, DATABASE_FILE);
  }

  get setupToken(): string {
    return /\/setup\/(\S+)/.exec(this.printed)?.[1] ?? "";
  }

  /** The command and the web server that it started, the latter last. */
  get pids(): number[] {
    const pid = this.isRunning ? this.serve?.pid : undefined;
    return pid === undefined ? [] : [pid, ...childrenOf(pid)];
  }

  get webPid(): number {
    const pid = this.pids.at(-1);
    if (pid === undefined) throw new Error(`The server has stopped. ${this.endOfLog()}`);
    return pid;
  }

  get isRunning(): boolean {
    return this.serve?.exitCode === null && this.serve.signalCode === null;
  }

  /** Does not wait for it to be ready. */
  launch(): void {
    const log = openSync(this.logFile, "a");
    const flags = ["--host", "127.0.0.1", "--port", "0", "--data", this.dataDir];
    this.printed = "";
    this.serve = spawn(process.execPath, [CLI, "serve", ...flags], {
      env: environmentWith(this.variables),
      stdio: ["ignore", "pipe", log],
    });
    closeSync(log);
    this.serve.stdout?.on("data", (chunk: Buffer) => (this.printed += chunk.toString()));
  }

  async start(): Promise<void> {
    this.launch();
    await this.ready();
  }

  async ready(): Promise<void> {
    this.address = await until("the server to start", () => {
      if (!this.isRunning) throw new Error(`The server did not start. ${this.endOfLog()}`);
      return /http:\/\/127\.0\.0\.1:\d+/.exec(this.printed)?.[0];
    });
  }

  /** With SIGKILL, so that no code of the server's runs after it. */
  kill(): Promise<void> {
    const { pids } = this;
    for (const pid of pids.toReversed()) process.kill(pid, "SIGKILL");
    return this.ended(pids);
  }

  stop(): Promise<void> {
    const { pids } = this;
    this.serve?.kill("SIGTERM");
    return this.ended(pids);
  }

  private async ended(pids: number[]): Promise<void> {
    await until("the server to end", () => !this.isRunning && pids.every(hasEnded));
  }

  private endOfLog(): string {
    return readFileSync(this.logFile, "utf8").slice(-1000);
  }
}
