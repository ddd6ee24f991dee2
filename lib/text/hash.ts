import { createHash } from "node:crypto";
import canonicalize from "canonicalize";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** RFC 8785, so that any program can repeat a hash from the same values. */
export function canonicalJson(value: object): string {
  return canonicalize(value) ?? "";
}

export function fingerprintOf(value: object): string {
  return sha256(canonicalJson(value));
}
