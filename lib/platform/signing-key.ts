import type { KeyObject } from "node:crypto";
import { publicKeyOf, signingKeyFrom } from "@/lib/formats/receipt/signature";
import { deriveSecret } from "./secret";

/** It follows from the master secret, so there is one file to keep safe and to back up. */
export function serverSigningKey(): KeyObject {
  return signingKeyFrom(deriveSecret("receipt signing key"));
}

export function serverPublicKey(): string {
  return publicKeyOf(serverSigningKey());
}
