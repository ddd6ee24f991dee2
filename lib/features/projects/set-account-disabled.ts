import { z } from "zod";
import { appendEvent } from "@/lib/features/audit/append-event";
import type { NewEvent } from "@/lib/features/audit/events";
import { requireAdministrator } from "@/lib/features/people/account";
import { accountIdOf, type Caller } from "@/lib/features/people/caller";
import { changeAccounts } from "@/lib/features/people/change-accounts";
import { accountId } from "@/lib/features/people/fields";
import { voidResetLinksIssuedBy } from "@/lib/features/people/reset-link";
import type { Transaction } from "@/lib/platform/database/client";
import type { Actor } from "@/lib/platform/generated/client";
import { found, Refusal, validated } from "@/lib/platform/refusal";
import { revokeInvitationsFrom } from "./invitations";
import { activePeople } from "./member";
import { isCoordinator, releaseTasks } from "./membership";
import { revokeTokensFrom } from "./tokens/revoke-token";

// It is about an account, yet lives here because it has to answer to the account's projects.

const change = z.object({ accountId, isDisabled: z.boolean() });

/** A project that only this person uses is no obstacle: it is there again if they are enabled. */
async function requireNobodyStranded(tx: Transaction, projectId: string): Promise<void> {
  const remaining = await activePeople(tx, projectId);
  if (remaining.length === 0 || remaining.some(isCoordinator)) return;
  throw new Refusal(
    "conflict",
    "This person is the only coordinator of a project that others work in. They must give that role to a colleague first.",
  );
}

/** It takes the lock itself, because all of the person's projects change in one transaction. */
async function withdrawFromProject(tx: Transaction, { id, projectId }: Actor): Promise<void> {
  await tx.project.update({ where: { id: projectId }, data: { revision: { increment: 1 } } });
  await requireNobodyStranded(tx, projectId);
  const record = (event: NewEvent): Promise<number> =>
    appendEvent(tx, { projectId, actorId: null, role: "server" }, event);
  await revokeInvitationsFrom({ tx, projectId, record }, id);
  await revokeTokensFrom({ tx, projectId, record }, id);
  await releaseTasks(tx, id);
}

async function disable(tx: Transaction, id: string): Promise<void> {
  await tx.account.update({
    where: { id },
    // Raised, so that enabling the account does not bring its old sign-ins back.
    data: { disabledAt: new Date(), credentialsVersion: { increment: 1 } },
  });
  await tx.accessLink.deleteMany({ where: { kind: "reset", accountId: id, usedAt: null } });
  await voidResetLinksIssuedBy(tx, id);

  const actors = await tx.actor.findMany({ where: { accountId: id, removedAt: null } });
  for (const actor of actors) await withdrawFromProject(tx, actor);
}

export function setAccountDisabled(caller: Caller, input: z.input<typeof change>): Promise<void> {
  return changeAccounts(async (tx) => {
    await requireAdministrator(tx, caller);
    const { accountId: id, isDisabled } = validated(change, input);
    if (id === accountIdOf(caller)) {
      throw new Refusal("conflict", "Only another administrator can disable your account.");
    }
    found(await tx.account.findUnique({ where: { id } }), "account");
    if (isDisabled) await disable(tx, id);
    else await tx.account.update({ where: { id }, data: { disabledAt: null } });
  });
}
