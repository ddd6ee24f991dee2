import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { issueSetupLink } from "@/lib/features/people/setup-link";
import { config } from "@/lib/platform/config";
import { InputError } from "@/lib/text/input-error";

/** A process's first query takes 110 MB that it never gives back, and `serve` lives as long as its server. */
export async function issueSetupLinkApart(): Promise<string | null> {
  const entry = path.join(config().appRoot, "dist", "setup", "print-setup-link.js");
  // Without a build the server cannot start either, and says so itself.
  if (!existsSync(entry)) return issueSetupLink();
  const { status, stdout, stderr } = spawnSync(process.execPath, [entry], { encoding: "utf8" });
  if (status !== 0) throw new InputError(`The database could not be read. ${stderr.trim()}`);
  return JSON.parse(stdout) as string | null;
}
