import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { deriveSecret } from "@/lib/platform/secret";
import type { SignIn } from "./account";

// OWASP's "device cookie". A browser that has signed in keeps a mark, and with it an allowance of
// attempts of its own, which a stranger who guesses at the same account cannot use up.

function markFor({ accountId, credentialsVersion }: SignIn, browserId: string): string {
  const signature = createHmac("sha256", deriveSecret("known browser"))
    .update(`${accountId}:${credentialsVersion}:${browserId}`)
    .digest("base64url");
  return `${browserId}.${signature}`;
}

export function newBrowserMark(signIn: SignIn): string {
  return markFor(signIn, randomBytes(12).toString("base64url"));
}

/** The browser's id, if the mark was given for this account since its password last changed. */
export function knownBrowser(signIn: SignIn, mark = ""): string | null {
  const [browserId = ""] = mark.split(".");
  const given = Buffer.from(mark);
  const expected = Buffer.from(markFor(signIn, browserId));
  return given.length === expected.length && timingSafeEqual(given, expected) ? browserId : null;
}
