import { z } from "zod";
import { database } from "@/lib/platform/database/client";
import type { Account } from "@/lib/platform/generated/client";
import { Refusal, validated } from "@/lib/platform/refusal";
import {
  accountOf,
  replacePassword,
  signedOut,
  signInOf,
  signInStands,
  type SignIn,
} from "./account";
import type { Caller } from "./caller";
import { changeAccounts } from "./change-accounts";
import { newPassword, typedPassword } from "./fields";
import { hashPassword, passwordMatches } from "./password";
import { limitFailures } from "./rate-limit";
import { FAILURES_PER_ACCOUNT } from "./sign-in";

const change = z.object({ currentPassword: typedPassword, password: newPassword });

/** Asked for before anything that changes the ways into an account. */
export async function confirmPassword(caller: Caller, typed: string): Promise<Account> {
  const account = await accountOf(database(), caller);
  const allowance = { key: `change-password:${account.id}`, failures: FAILURES_PER_ACCOUNT };
  await limitFailures([allowance], async () => {
    if (await passwordMatches(typed, account.passwordHash)) return;
    throw new Refusal("invalid", "That is not your current password.");
  });
  return account;
}

/** Ends every sign-in of the account, and returns the one with which the caller carries on. */
export async function changePassword(
  caller: Caller,
  input: z.input<typeof change>,
): Promise<SignIn> {
  const { currentPassword, password } = validated(change, input);
  const account = await confirmPassword(caller, currentPassword);

  const passwordHash = await hashPassword(password);
  return changeAccounts(async (tx) => {
    // A reset that landed during the hashing must not be undone by whoever it shut out.
    if (!(await signInStands(tx, signInOf(account)))) throw signedOut();
    return replacePassword(tx, account.id, passwordHash);
  });
}
