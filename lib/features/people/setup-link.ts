import { database, type Transaction } from "@/lib/platform/database/client";
import type { AccessLink } from "@/lib/platform/generated/client";
import { hasAdministrator } from "./account";
import { changeAccounts } from "./change-accounts";
import { findOpenLink, issueLink } from "./links";

/** The path that creates the administrator, or null once there is one. It voids any earlier link. */
export function issueSetupLink(): Promise<string | null> {
  return changeAccounts(async (tx) => {
    if (await hasAdministrator(tx)) return null;
    await tx.accessLink.deleteMany({ where: { kind: "setup" } });
    const { path } = await issueLink(tx, "setup");
    return path;
  });
}

export async function findSetupLink(db: Transaction, token: string): Promise<AccessLink | null> {
  return (await hasAdministrator(db)) ? null : findOpenLink(db, "setup", token);
}

export async function isSetupLinkOpen(token: string): Promise<boolean> {
  return (await findSetupLink(database(), token)) !== null;
}

export function isSetUp(): Promise<boolean> {
  return hasAdministrator(database());
}
