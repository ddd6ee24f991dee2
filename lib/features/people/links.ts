import { randomBytes } from "node:crypto";
import { addHours } from "date-fns/addHours";
import { config } from "@/lib/platform/config";
import type { Transaction } from "@/lib/platform/database/client";
import type { AccessLink, LinkKind } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { sha256 } from "@/lib/text/hash";
import { LINK_LIFETIME_HOURS } from "./limits";

/** The only time that a link's token is known. */
export interface IssuedLink {
  path: string;
  expiresAt: string;
  /** What goes before the path, when the server has been told its public address. */
  publicUrl: string | null;
}

type LinkDetails = Partial<
  Pick<AccessLink, "accountId" | "projectId" | "roles" | "label" | "issuedById">
>;

export async function issueLink(
  tx: Transaction,
  kind: LinkKind,
  details: LinkDetails = {},
): Promise<IssuedLink> {
  const token = randomBytes(32).toString("base64url");
  const expiresAt = addHours(new Date(), LINK_LIFETIME_HOURS[kind]);
  await tx.accessLink.create({ data: { ...details, kind, tokenHash: sha256(token), expiresAt } });
  return {
    path: `/${kind}/${token}`,
    expiresAt: expiresAt.toISOString(),
    publicUrl: config().publicUrl ?? null,
  };
}

/** Selects the links that are neither used nor expired. */
export function openLinks(kind: LinkKind): {
  kind: LinkKind;
  usedAt: null;
  expiresAt: { gt: Date };
} {
  return { kind, usedAt: null, expiresAt: { gt: new Date() } };
}

export function findOpenLink(
  db: Transaction,
  kind: LinkKind,
  token: string,
): Promise<AccessLink | null> {
  return db.accessLink.findFirst({ where: { ...openLinks(kind), tokenHash: sha256(token) } });
}

export function deadLink(): Refusal {
  return new Refusal("not-found", "This link no longer works. Ask for a new one.");
}

/** The condition is part of the update, so that of two people with one link only one gets in. */
export async function spendLink(tx: Transaction, { id, kind }: AccessLink): Promise<void> {
  const { count } = await tx.accessLink.updateMany({
    where: { id, ...openLinks(kind) },
    data: { usedAt: new Date() },
  });
  if (count === 0) throw deadLink();
}
