import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printError, printNotes } from "@/lib/cli/output";
import { config, portSchema, type Config } from "@/lib/platform/config";
import { closeDatabase } from "@/lib/platform/database/client";
import { describeConfiguredDatabase } from "@/lib/platform/database/location";
import { prepareDatabase } from "@/lib/platform/database/prepare";
import { log } from "@/lib/platform/log";
import { masterSecret } from "@/lib/platform/secret";
import { availablePort, isExposedWithoutTls, localUrl } from "@/lib/platform/server/address";
import { WebProcess } from "@/lib/platform/server/web-process";
import { checkEnvironment } from "@/lib/server/environment";
import { InputError } from "@/lib/text/input-error";
import { version } from "@/package.json";

export const help = `Usage: quotegate serve [--port PORT] [--host ADDRESS] [--data DIR]

  --port PORT     The port to listen on (default 3000; 0 picks a free one)
  --host ADDRESS  The address to listen on (default 127.0.0.1, which only this machine can reach)
  --data DIR      The folder for the database and the secret (default ./data)

Behind a proxy, set QUOTEGATE_PUBLIC_URL to the address that people open. See docs/server.md.`;

const TLS_WARNING =
  "quotegate: warning: Other machines can reach this server without TLS, so passwords and " +
  "documents cross the network unencrypted. Put a TLS proxy in front, and set " +
  "QUOTEGATE_PUBLIC_URL to its https address. See docs/server.md.";

/** Flags win over the environment by being written into it, where all other code looks. */
function applyFlags(args: string[]): void {
  const { port, host, data } = readArguments(args, {
    command: "serve",
    operands: [],
    options: { port: "string", host: "string", data: "string" },
  }).options;
  if (port !== undefined && !portSchema.safeParse(port).success) {
    throw new InputError(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (port !== undefined) process.env.QUOTEGATE_PORT = port;
  if (host !== undefined) process.env.QUOTEGATE_HOST = host;
  if (data !== undefined) process.env.QUOTEGATE_DATA = data;
}

/** All that comes before a server starts, in production and in development alike. */
export async function prepareToServe(args: string[]): Promise<Config> {
  applyFlags(args);
  checkEnvironment(printNotes);
  // The port comes first: what holds it may be a Quotegate that is using this very database.
  const settings = { ...config(), port: await availablePort(config()) };
  if (isExposedWithoutTls(settings)) printNotes([TLS_WARNING]);
  try {
    await prepareDatabase();
    masterSecret();
    return settings;
  } finally {
    await closeDatabase();
  }
}

/** `setupPath` is null once there is an administrator. */
export function announce(settings: Config, setupPath: string | null): void {
  const url = settings.publicUrl ?? localUrl(settings);
  const proxyNote = settings.publicUrl ? ` (listening on ${localUrl(settings)})` : "";
  const lines = [
    `Quotegate is at ${url}${proxyNote}`,
    `Its data is in ${describeConfiguredDatabase()}`,
  ];
  if (setupPath !== null) {
    lines.push("", "Open this link to create the administrator. It works once:", url + setupPath);
  }
  print(lines.join("\n"));
}

export async function run(args: string[]): Promise<number> {
  const settings = await prepareToServe(args);
  const web = new WebProcess(settings);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => web.stop());

  const isReady = await web.becomesHealthy();
  if (isReady) {
    log.info({ version, node: process.version, url: localUrl(settings) }, "The server is ready");
    announce(settings, await web.setupPath);
  }
  await web.exited;
  if (web.wasAskedToStop) return EXIT.clean;

  const what = isReady ? "stopped unexpectedly" : "did not start";
  printError(`The web server ${what}. Any lines above say why.`);
  return EXIT.error;
}
