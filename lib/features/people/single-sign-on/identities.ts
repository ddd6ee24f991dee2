import { database, type Transaction } from "@/lib/platform/database/client";
import type { Account } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { accountOf, isAddressTaken, signInOf, signInStands, type SignIn } from "../account";
import type { Caller } from "../caller";
import { changeAccounts } from "../change-accounts";
import { emailAddress, personName } from "../fields";
import { SignOnError } from "./outcomes";
import { describeProvider } from "./settings";

/** Someone whom a provider has vouched for. */
export interface Vouched {
  issuer: string;
  subject: string;
  /** The rest only fills in a new account. An email address can be changed or given to another. */
  email: unknown;
  name: unknown;
}

export async function accountVouchedFor(
  db: Transaction,
  { issuer, subject }: Vouched,
): Promise<Account | null> {
  const account = await db.account.findFirst({
    where: { identities: { some: { issuer, subject } } },
  });
  if (account?.disabledAt) throw new SignOnError("disabled");
  return account;
}

export async function signInVouched(vouched: Vouched): Promise<SignIn> {
  const account = await accountVouchedFor(database(), vouched);
  if (!account) throw new SignOnError("unknown");
  return signInOf(account);
}

/** It has no password, and is never merged with an account that has the same address. */
export async function createVouchedAccount(tx: Transaction, vouched: Vouched): Promise<Account> {
  const { issuer, subject } = vouched;
  const email = emailAddress.safeParse(vouched.email).data;
  if (email === undefined) throw new SignOnError("noEmail");
  if (await isAddressTaken(tx, email)) throw new SignOnError("emailInUse");
  const name = personName.safeParse(vouched.name).data ?? email.replace(/@.*/, "");
  return tx.account.create({ data: { name, email, identities: { create: { issuer, subject } } } });
}

/** `signIn` is from when the password was confirmed, so a reset since then stops this. */
export function connectIdentity(signIn: SignIn, { issuer, subject }: Vouched): Promise<void> {
  const { accountId } = signIn;
  return changeAccounts(async (tx) => {
    if (!(await signInStands(tx, signIn))) throw new SignOnError("expired");
    const known = await tx.identity.findUnique({ where: { issuer_subject: { issuer, subject } } });
    if (known && known.accountId !== accountId) throw new SignOnError("taken");
    await tx.identity.deleteMany({ where: { accountId, issuer } });
    await tx.identity.create({ data: { accountId, issuer, subject } });
  });
}

export interface WaysIn {
  hasPassword: boolean;
  /** Null while the server has no provider. */
  provider: { name: string; isConnected: boolean } | null;
}

export async function getWaysIn(caller: Caller): Promise<WaysIn> {
  const db = database();
  const { id: accountId, passwordHash } = await accountOf(db, caller);
  const provider = await describeProvider(db);
  const hasPassword = passwordHash !== null;
  if (!provider) return { hasPassword, provider };
  const connected = await db.identity.count({ where: { accountId, issuer: provider.issuer } });
  return { hasPassword, provider: { name: provider.name, isConnected: connected > 0 } };
}

export async function disconnectIdentity(caller: Caller): Promise<void> {
  const { id: accountId, passwordHash } = await accountOf(database(), caller);
  if (passwordHash === null) {
    throw new Refusal("conflict", "You have no password, so this is your only way to sign in.");
  }
  await database().identity.deleteMany({ where: { accountId } });
}

/** For pages that nobody is signed in to. */
export async function providerName(): Promise<string | null> {
  return (await describeProvider(database()))?.name ?? null;
}
