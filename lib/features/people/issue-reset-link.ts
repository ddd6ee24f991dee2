import { z } from "zod";
import { found, validated } from "@/lib/platform/refusal";
import { requireAdministrator } from "./account";
import { accountIdOf, type Caller } from "./caller";
import { changeAccounts } from "./change-accounts";
import { accountId } from "./fields";
import type { IssuedLink } from "./links";
import { replaceResetLink } from "./reset-link";

const target = z.object({ accountId });

export function issueResetLink(caller: Caller, input: z.input<typeof target>): Promise<IssuedLink> {
  return changeAccounts(async (tx) => {
    await requireAdministrator(tx, caller);
    const { accountId: id } = validated(target, input);
    const account = found(await tx.account.findUnique({ where: { id } }), "account");
    return replaceResetLink(tx, account, accountIdOf(caller));
  });
}
