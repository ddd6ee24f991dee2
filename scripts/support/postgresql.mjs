// A throwaway PostgreSQL cluster on loopback, for tests.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { installOnDebian, isRootOnDebian } from "./debian.mjs";
import { say } from "./run.mjs";

/** Debian keeps the server's programs off the PATH. */
const DEBIAN_HOME = "/usr/lib/postgresql";

/** Nothing in it has to survive a crash. */
const SETTINGS = [
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  "fsync=off",
  "synchronous_commit=off",
  "full_page_writes=off",
  "max_connections=200",
];

/** @returns {string | undefined} */
function findPrograms() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN_HOME, version, "bin")),
  ];
  return folders.find((folder) => existsSync(path.join(folder, "initdb")));
}

/** @returns {string} */
function ensurePrograms() {
  if (!findPrograms() && isRootOnDebian()) {
    say("Installing PostgreSQL for the tests…");
    installOnDebian("postgresql");
  }
  const folder = findPrograms();
  if (folder) return folder;
  say("quotegate: error: Install PostgreSQL, and put its initdb on the PATH.");
  process.exit(2);
}

/**
 * PostgreSQL refuses to run as root.
 * @returns {{ uid: number, gid: number } | undefined}
 */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (/** @type {string} */ flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {import("node:stream").Readable} log
 * @returns {Promise<void>}
 */
async function untilReady(log) {
  const lines = [];
  for await (const line of createInterface({ input: log })) {
    if (line.includes("ready to accept connections")) return;
    lines.push(line);
  }
  throw new Error(`PostgreSQL did not start:\n${lines.join("\n")}`);
}

/** @returns {Promise<{ url: string, stop: () => Promise<void> }>} */
export async function startPostgresql() {
  const programs = ensurePrograms();
  const user = unprivilegedUser();
  const home = mkdtempSync(path.join(tmpdir(), "quotegate-postgresql-"));
  const password = randomBytes(16).toString("hex");
  writeFileSync(path.join(home, "password"), password);
  if (user) chownSync(home, user.uid, user.gid);

  const options = { ...user, cwd: home };
  const access = ["--username=quotegate", "--pwfile=password", "--auth=scram-sha-256"];
  const text = ["--encoding=UTF8", "--locale=C"];
  execFileSync(path.join(programs, "initdb"), ["data", "--no-sync", ...access, ...text], options);

  const port = await freePort();
  const flags = [...SETTINGS, `port=${port}`].flatMap((setting) => ["-c", setting]);
  const server = spawn(path.join(programs, "postgres"), ["-D", "data", ...flags], {
    ...options,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(server, "exit");

  async function stop() {
    server.kill("SIGQUIT");
    await exited;
    rmSync(home, { recursive: true, force: true });
  }

  await untilReady(server.stderr).catch(async (/** @type {unknown} */ error) => {
    await stop();
    throw error;
  });
  // Unread, its log would fill the pipe and stop it.
  server.stderr.resume();
  return { url: `postgres://quotegate:${password}@127.0.0.1:${port}/postgres`, stop };
}
