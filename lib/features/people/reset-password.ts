import { z } from "zod";
import { database } from "@/lib/platform/database/client";
import { validated } from "@/lib/platform/refusal";
import { replacePassword, type SignIn } from "./account";
import { changeAccounts } from "./change-accounts";
import { linkToken, newPassword } from "./fields";
import { deadLink, findOpenLink, spendLink } from "./links";
import { hashPassword } from "./password";

const reset = z.object({ token: linkToken, password: newPassword });

/** Signs its holder in directly, so it also gets past sign-in attempts that a stranger used up. */
export async function resetPassword(input: z.input<typeof reset>): Promise<SignIn> {
  const { token, password } = validated(reset, input);
  const link = await findOpenLink(database(), "reset", token);
  const accountId = link?.accountId;
  if (!link || !accountId) throw deadLink();
  const passwordHash = await hashPassword(password);
  return changeAccounts(async (tx) => {
    await spendLink(tx, link);
    return replacePassword(tx, accountId, passwordHash);
  });
}
