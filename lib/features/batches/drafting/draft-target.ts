// The source that a draft is for, and the work that the draft would take the place of.
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { fingerprintOf } from "@/lib/text/hash";
import { findBatch, standingApproval } from "../batch";

const DETAILS = {
  admittedVersion: { include: { reading: { select: { hasText: true } } } },
  batchEntry: true,
  distillate: { include: { currentVersion: { include: { actor: { select: { name: true } } } } } },
} satisfies Prisma.SourceInclude;

export type DraftTarget = Prisma.SourceGetPayload<{ include: typeof DETAILS }>;

export interface Replaced {
  version: number;
  by: string;
  /** Its batch's approval would lapse. */
  isApproved: boolean;
  /** A person agrees to the replacement by sending this back. */
  fingerprint: string;
}

export async function findTarget(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<DraftTarget> {
  return found(await db.source.findFirst({ where: { id, projectId }, include: DETAILS }), "source");
}

/** Only admitted text goes to a model, as only admitted text can bear a quote out. */
export function readableVersion(source: DraftTarget): NonNullable<DraftTarget["admittedVersion"]> {
  const { admittedVersion, label } = source;
  if (admittedVersion?.reading.hasText) return admittedVersion;
  const why = admittedVersion ? "has no text" : "is not admitted";
  throw new Refusal("conflict", `${label} ${why}, so there is nothing to draft from.`);
}

export async function replacedBy(db: Transaction, source: DraftTarget): Promise<Replaced | null> {
  const current = source.distillate?.currentVersion;
  if (!current) return null;
  const batch =
    source.batchEntry && (await findBatch(db, source.projectId, source.batchEntry.batchId));
  const isApproved = Boolean(batch && standingApproval(batch));
  const fingerprint = fingerprintOf([current.id, isApproved]);
  return { version: current.number, by: current.actor.name, isApproved, fingerprint };
}

/** Whether there is nothing to replace, or exactly what a person agreed to replace. */
export async function mayReplace(
  db: Transaction,
  source: DraftTarget,
  agreed: string | null,
): Promise<boolean> {
  const replaced = await replacedBy(db, source);
  return replaced === null || replaced.fingerprint === agreed;
}

export async function requireConsent(
  db: Transaction,
  source: DraftTarget,
  agreed: string | null,
): Promise<void> {
  if (await mayReplace(db, source, agreed)) return;
  throw new Refusal(
    "conflict",
    `${source.label} has a distillate that you have not agreed to replace. Reload the page to see it.`,
  );
}
