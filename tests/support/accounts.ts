import { randomUUID } from "node:crypto";
import { signInOf, type SignIn } from "@/lib/features/people/account";
import { hashPassword } from "@/lib/features/people/password";
import { database } from "@/lib/platform/database/client";

export const PASSWORD = "four plain words together";

export interface TestAccount extends SignIn {
  email: string;
}

/** Hashed once for all accounts, since hashing is slow on purpose. */
const passwordHash = hashPassword(PASSWORD);

export function unusedEmail(): string {
  return `${randomUUID()}@example.org`;
}

/** An account that signs in with `PASSWORD`. It serves as a caller too. */
export async function makeAccount(name: string, isAdministrator = false): Promise<TestAccount> {
  const account = await database().account.create({
    data: { name, email: unusedEmail(), passwordHash: await passwordHash, isAdministrator },
  });
  return { ...signInOf(account), email: account.email };
}

export function tokenOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export async function expireLinks(): Promise<void> {
  await database().accessLink.updateMany({ data: { expiresAt: new Date(0) } });
}
