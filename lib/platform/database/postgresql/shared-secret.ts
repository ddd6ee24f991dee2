// Servers that share a database must share the secret. With another, one would refuse the others'
// sign-ins, find their saved keys unreadable and sign receipts as a stranger.
import { deriveSecret, hasSecret } from "@/lib/platform/secret";
import { readSetting, writeSetting } from "@/lib/platform/settings";
import { InputError } from "@/lib/text/input-error";
import { lockedTransaction } from "../locks";

export const SECRET_SETTING = "secret";

interface StoredFingerprint {
  fingerprint: string;
}

export function secretFingerprint(): StoredFingerprint {
  return { fingerprint: deriveSecret("fingerprint") };
}

/** The first server's secret becomes the database's. A later one is never given a new secret. */
export function requireSharedSecret(): Promise<void> {
  return lockedTransaction(SECRET_SETTING, async (tx) => {
    const stored = await readSetting<StoredFingerprint>(tx, SECRET_SETTING);
    if (!stored) return writeSetting(tx, SECRET_SETTING, secretFingerprint());
    if (hasSecret() && stored.fingerprint === secretFingerprint().fingerprint) return;
    throw new InputError(
      `This database is in use with a secret, and this process has ${hasSecret() ? "another" : "none"}. ` +
        'Set QUOTEGATE_SECRET to what the file "secret" holds in the first server\'s data folder, ' +
        "or copy that file. If it is lost, see docs/postgresql.md.",
    );
  });
}
