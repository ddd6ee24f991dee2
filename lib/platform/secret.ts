import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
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
export function placeSecret(file: string, secret: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}

export function isSecret(text: string): boolean {
  return text.length >= SECRET_BYTES * 2 && /^[\x21-\x7e]+$/.test(text);
}

function loadSecret(): string {
  const file = dataFile("secret");
  if (!existsSync(/* turbopackIgnore: true */ file)) {
    placeSecret(file, randomBytes(SECRET_BYTES).toString("hex"));
  }
  const secret = readFileSync(/* turbopackIgnore: true */ file, "utf8").trim();
  if (!isSecret(secret)) {
    throw new InputError(
      `${file} is damaged. Restore it from a backup, or delete it, which signs everyone out and gives new receipts a new key.`,
    );
  }
  return secret;
}

/** For servers that share a database and no disk. It outranks the file. */
export function givenSecret(): string | undefined {
  const secret = process.env.QUOTEGATE_SECRET?.trim();
  if (!secret) return undefined;
  if (isSecret(secret)) return secret;
  throw new InputError(
    'QUOTEGATE_SECRET must be 64 or more ASCII characters with no spaces. Make one with "openssl rand -hex 32".',
  );
}

/** False while `masterSecret` would have to make one. */
export function hasSecret(): boolean {
  const file = path.join(/* turbopackIgnore: true */ config().dataDir, "secret");
  return givenSecret() !== undefined || existsSync(/* turbopackIgnore: true */ file);
}

/** Made on first use. It lies outside the database, so that a copy of that signs nobody in. */
export function masterSecret(): string {
  const given = givenSecret();
  if (given !== undefined) return given;
  const { dataDir } = config();
  const secret = secretsByDataDir.get(dataDir) ?? loadSecret();
  secretsByDataDir.set(dataDir, secret);
  return secret;
}

/** A key for one purpose, in hex. It tells nothing of the master secret or of any other key. */
export function deriveSecret(purpose: string): string {
  return createHmac("sha256", masterSecret()).update(purpose).digest("hex");
}
