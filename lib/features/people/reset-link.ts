import { database, type Transaction } from "@/lib/platform/database/client";
import type { Account } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { findOpenLink, issueLink, type IssuedLink } from "./links";

/** Voids the account's earlier link. The old password works until this one is used. */
export async function replaceResetLink(
  tx: Transaction,
  account: Account,
  issuedById: string | null,
): Promise<IssuedLink> {
  if (account.disabledAt) {
    throw new Refusal(
      "conflict",
      "This account is disabled. An administrator must enable it first.",
    );
  }
  await tx.accessLink.deleteMany({ where: { kind: "reset", accountId: account.id, usedAt: null } });
  return issueLink(tx, "reset", { accountId: account.id, issuedById });
}

/** Otherwise a former administrator could keep a link to someone's account for later. */
export async function voidResetLinksIssuedBy(tx: Transaction, issuedById: string): Promise<void> {
  await tx.accessLink.deleteMany({ where: { kind: "reset", issuedById, usedAt: null } });
}

/** Whose password a link resets, or null when it no longer works. */
export async function readResetLink(token: string): Promise<{ email: string } | null> {
  const link = await findOpenLink(database(), "reset", token);
  if (!link?.accountId) return null;
  return database().account.findUnique({ where: { id: link.accountId }, select: { email: true } });
}
