import type { z } from "zod";
import { database } from "@/lib/platform/database/client";
import { validated } from "@/lib/platform/refusal";
import { createAccount, signInOf, type SignIn } from "./account";
import { changeAccounts } from "./change-accounts";
import { newcomer } from "./fields";
import { deadLink, spendLink } from "./links";
import { hashPassword } from "./password";
import { findSetupLink } from "./setup-link";

export async function setUpAdministrator(input: z.input<typeof newcomer>): Promise<SignIn> {
  const { token, name, email, password } = validated(newcomer, input);
  // Before the hash, so that nobody without a link can make the server do that work.
  const link = await findSetupLink(database(), token);
  if (!link) throw deadLink();
  const passwordHash = await hashPassword(password);
  return changeAccounts(async (tx) => {
    await spendLink(tx, link);
    return signInOf(await createAccount(tx, { name, email, passwordHash, isAdministrator: true }));
  });
}
