// npm run dev [-- --port PORT --host HOST --data DIR]: Next's development server, on migrated data.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { announce, prepareToServe } from "@/lib/cli/commands/serve";
import { EXIT, printError } from "@/lib/cli/output";
import { issueSetupLink } from "@/lib/features/people/setup-link";
import { closeDatabase } from "@/lib/platform/database/client";
import { serverEnvironment } from "@/lib/platform/server/web-process";
import { InputError } from "@/lib/text/input-error";
import { bundleWorker } from "./support/bundle.mjs";
import { stopWhenNpmStops } from "./support/npm-parent.mjs";

async function develop(args: string[]): Promise<number> {
  const settings = await prepareToServe(args);
  const setupPath = await issueSetupLink().finally(closeDatabase);
  await bundleWorker();
  const flags = ["--port", String(settings.port), "--hostname", settings.host];
  const next = spawn(process.execPath, ["node_modules/next/dist/bin/next", "dev", ...flags], {
    cwd: settings.appRoot,
    env: serverEnvironment(settings),
    stdio: "inherit",
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => next.kill(signal));
  announce(settings, setupPath);
  await once(next, "exit");
  return next.exitCode ?? EXIT.clean;
}

stopWhenNpmStops();
try {
  process.exitCode = await develop(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  printError(error.message);
  process.exitCode = EXIT.error;
}
