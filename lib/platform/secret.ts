import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { InputError } from "@/lib/text/input-error";
import { config } from "./config";
import { dataFile } from "./data-folder";
import { codeOf } from "./errors";

const SECRET_BYTES = 32;

const secretsByDataDir = new Map<string, string>();

/**
 * A link appears whole or not at all, and never replaces a file. So a crash leaves no half of a
 * secret, and two processes that start together end up with the same one.
 */
function createSecret(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  const secret = randomBytes(SECRET_BYTES).toString("hex");
  writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}

function loadSecret(): string {
  const file = dataFile("secret");
  if (!existsSync(/* turbopackIgnore: true */ file)) createSecret(file);
  const secret = readFileSync(/* turbopackIgnore: true */ file, "utf8").trim();
  if (secret.length < SECRET_BYTES * 2) {
    throw new InputError(
      `${file} is damaged. Restore it from a backup, or delete it, which signs everyone out and gives new receipts a new key.`,
    );
  }
  return secret;
}

/** Made on first use. It lies outside the database, so that a copy of that signs nobody in. */
export function masterSecret(): string {
  const { dataDir } = config();
  const secret = secretsByDataDir.get(dataDir) ?? loadSecret();
  secretsByDataDir.set(dataDir, secret);
  return secret;
}

/** A key for one purpose, in hex. It tells nothing of the master secret or of any other key. */
export function deriveSecret(purpose: string): string {
  return createHmac("sha256", masterSecret()).update(purpose).digest("hex");
}
