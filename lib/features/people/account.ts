import type { Transaction } from "@/lib/platform/database/client";
import { lock } from "@/lib/platform/database/locks";
import { countRows } from "@/lib/platform/database/rows";
import type { Account } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { accountIdOf, type AccountCaller, type Caller } from "./caller";

/** Proof of who someone is, as their session cookie holds it. */
export interface SignIn extends AccountCaller {
  credentialsVersion: number;
}

export function signInOf({ id, credentialsVersion }: Account): SignIn {
  return { accountId: id, credentialsVersion };
}

/** Read on every request, so that a new password or a disabled account holds at once. */
export async function signInStands(db: Transaction, signIn: SignIn): Promise<boolean> {
  const { accountId: id, credentialsVersion } = signIn;
  return (await countRows(db, "Account", { id, credentialsVersion, disabledAt: null })) > 0;
}

export function signedOut(): Refusal {
  return new Refusal("signed-out", "Your sign-in has ended. Sign in again.");
}

export async function accountOf(db: Transaction, caller: Caller): Promise<Account> {
  const account = await db.account.findFirst({
    where: { id: accountIdOf(caller), disabledAt: null },
  });
  if (!account) throw signedOut();
  return account;
}

export async function requireAdministrator(db: Transaction, caller: Caller): Promise<void> {
  const { isAdministrator } = await accountOf(db, caller);
  if (!isAdministrator) throw new Refusal("forbidden", "Only an administrator may do this.");
}

export async function hasAdministrator(db: Transaction): Promise<boolean> {
  return (await db.account.count({ where: { isAdministrator: true } })) > 0;
}

/** If it is free, it stays so until the transaction ends, whichever project another person joins. */
export async function isAddressTaken(tx: Transaction, email: string): Promise<boolean> {
  await lock(tx, `address ${email}`);
  return (await tx.account.count({ where: { email } })) > 0;
}

export async function createAccount(
  tx: Transaction,
  data: { name: string; email: string; passwordHash: string; isAdministrator?: boolean },
): Promise<Account> {
  if (await isAddressTaken(tx, data.email)) {
    throw new Refusal("conflict", "This email address already has an account. Sign in with it.");
  }
  return tx.account.create({ data });
}

/** Ends every sign-in of the account, and voids any reset link that is still out. */
export async function replacePassword(
  tx: Transaction,
  accountId: string,
  passwordHash: string,
): Promise<SignIn> {
  await tx.accessLink.deleteMany({ where: { kind: "reset", accountId, usedAt: null } });
  const account = await tx.account.update({
    where: { id: accountId },
    data: { passwordHash, credentialsVersion: { increment: 1 } },
  });
  return signInOf(account);
}
