import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent settings, chosen for needing only 32 MB an attempt. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
const MEMORY_LIMIT = 256 * 1024 * 1024;

function deriveKey(password: string, salt: string, cost: Cost): Promise<Buffer> {
  // Keyboards differ in how they encode the same accented letter.
  const normalised = password.normalize("NFKC");
  return new Promise((resolve, reject) => {
    scrypt(normalised, salt, KEY_BYTES, { ...cost, maxmem: MEMORY_LIMIT }, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

/** The hash names its own cost, so that raising the cost leaves stored passwords usable. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await deriveKey(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

/** Takes as long without a hash as with one, so that the wait does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | null): Promise<boolean> {
  const [scheme, N, r, p, salt, expected] = hash?.split("$") ?? [];
  if (scheme !== "scrypt" || !salt || !expected) {
    await hashPassword(password);
    return false;
  }
  const key = await deriveKey(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(key, Buffer.from(expected, "hex"));
}
