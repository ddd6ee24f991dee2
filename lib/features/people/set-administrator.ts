import { z } from "zod";
import { found, Refusal, validated } from "@/lib/platform/refusal";
import { requireAdministrator } from "./account";
import { accountIdOf, type Caller } from "./caller";
import { changeAccounts } from "./change-accounts";
import { accountId } from "./fields";
import { voidResetLinksIssuedBy } from "./reset-link";

const change = z.object({ accountId, isAdministrator: z.boolean() });

export function setAdministrator(caller: Caller, input: z.input<typeof change>): Promise<void> {
  return changeAccounts(async (tx) => {
    await requireAdministrator(tx, caller);
    const { accountId: id, isAdministrator } = validated(change, input);
    // With this rule the caller remains, so the server always has an administrator.
    if (id === accountIdOf(caller)) {
      throw new Refusal("conflict", "Only another administrator can change this for you.");
    }
    found(await tx.account.findUnique({ where: { id } }), "account");
    await tx.account.update({ where: { id }, data: { isAdministrator } });
    if (!isAdministrator) await voidResetLinksIssuedBy(tx, id);
  });
}
