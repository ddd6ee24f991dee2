import { randomUUID, scryptSync } from "node:crypto";
import { signInOf, type SignIn } from "@/lib/features/people/account";
import { database } from "@/lib/platform/database/client";

export const PASSWORD = "four plain words together";

export interface TestAccount extends SignIn {
  email: string;
}

/** Hashing is slow on purpose. A hash names its own cost, so this one can have a trifling one. */
const key = scryptSync(PASSWORD, "salt", 32, { N: 16, r: 8, p: 1 }).toString("hex");
const passwordHash = `scrypt$16$8$1$salt$${key}`;

export function unusedEmail(): string {
  return `${randomUUID()}@example.org`;
}

/** An account that signs in with `PASSWORD`. It serves as a caller too. */
export async function makeAccount(name: string, isAdministrator = false): Promise<TestAccount> {
  const account = await database().account.create({
    data: { name, email: unusedEmail(), passwordHash, isAdministrator },
  });
  return { ...signInOf(account), email: account.email };
}

export function tokenOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export async function expireLinks(): Promise<void> {
  await database().accessLink.updateMany({ data: { expiresAt: new Date(0) } });
}
