// Ed25519 over the bytes of `receipt.json`, in forms that OpenSSL reads as they are.
import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from "node:crypto";

/** In PKCS #8, these bytes come before the 32 of an Ed25519 seed (RFC 8410). */
const PKCS8_PREFIX = "302e020100300506032b657004220420";

const PEM_LINES = /-----(?:BEGIN|END) PUBLIC KEY-----|\s/g;

export function signingKeyFrom(seedInHex: string): KeyObject {
  const key = Buffer.from(PKCS8_PREFIX + seedInHex, "hex");
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}

function asText(publicKey: KeyObject): string {
  return publicKey.export({ format: "der", type: "spki" }).toString("base64");
}

/** As a receipt names it: the one line in the middle of its PEM file. */
export function publicKeyOf(signingKey: KeyObject): string {
  return asText(createPublicKey(signingKey));
}

export function asPem(publicKey: string): string {
  return `-----BEGIN PUBLIC KEY-----\n${publicKey}\n-----END PUBLIC KEY-----\n`;
}

function parsePublicKey(text: string): KeyObject | null {
  try {
    const der = Buffer.from(text.replace(PEM_LINES, ""), "base64");
    const key = createPublicKey({ key: der, format: "der", type: "spki" });
    return key.asymmetricKeyType === "ed25519" ? key : null;
  } catch {
    return null;
  }
}

/** From a PEM file or its middle line. Null for anything that is no Ed25519 public key. */
export function readPublicKey(text: string): string | null {
  const key = parsePublicKey(text);
  return key && asText(key);
}

export function signBytes(bytes: Uint8Array, signingKey: KeyObject): Uint8Array {
  return sign(null, bytes, signingKey);
}

export function isSignedBy(publicKey: string, bytes: Uint8Array, signature: Uint8Array): boolean {
  const key = parsePublicKey(publicKey);
  return key !== null && verify(null, bytes, key, signature);
}
