// A batch with the files that it holds now, and what follows from comparing them with its approval.
import type { DistillateRules, Rules } from "@/lib/checks/rules";
import { parseRules } from "@/lib/features/projects/project-rules";
import { FLAG_STATES } from "@/lib/features/sources/screening";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { canonicalJson, fingerprintOf } from "@/lib/text/hash";
import { parseApproval, type CoveredSource, type CoveredVersion } from "./approval-record";
import { areFlagsAsApproved } from "./source-flags";

export const BATCH_FILES = {
  project: { select: { rules: true } },
  approvals: { orderBy: { number: "desc" }, take: 1 },
  returns: {
    orderBy: { createdAt: "desc" },
    take: 1,
    include: { actor: { select: { name: true } } },
  },
  /** One of those that wait for an answer, which is enough to know that some do. */
  tasks: { where: { state: { in: ["open", "disputed"] } }, select: { id: true }, take: 1 },
  entries: {
    orderBy: { source: { key: "asc" } },
    select: {
      source: {
        include: {
          admittedVersion: {
            include: {
              reading: { select: { sha256: true } },
              actor: { select: { name: true } },
              flags: FLAG_STATES,
            },
          },
          distillate: {
            include: {
              currentVersion: { select: { number: true, sha256: true, modelName: true } },
            },
          },
        },
      },
    },
  },
} satisfies Prisma.BatchInclude;

export type Batch = Prisma.BatchGetPayload<{ include: typeof BATCH_FILES }>;
export type BatchSource = Batch["entries"][number]["source"];
export type BatchStatus = "inReview" | "sentBack" | "approved" | "lapsed";

export async function findBatch(db: Transaction, projectId: string, id: string): Promise<Batch> {
  return found(
    await db.batch.findFirst({ where: { id, projectId }, include: BATCH_FILES }),
    "batch",
  );
}

export function distillateIdsOf({
  entries,
}: {
  entries: { source: { distillate: { id: string } | null } }[];
}): string[] {
  return entries.flatMap(({ source }) => source.distillate?.id ?? []);
}

/** By their distillates' ids: asked by way of the sources, SQLite reads every quote that it has. */
export function quotesOf(...batches: Batch[]): Prisma.QuoteWhereInput {
  return { droppedAt: null, distillateId: { in: batches.flatMap(distillateIdsOf) } };
}

function coveredVersion(admitted: NonNullable<BatchSource["admittedVersion"]>): CoveredVersion {
  const { number, sha256, reading, attachedAs, actor } = admitted;
  const covered = { version: number, sha256, readingSha256: reading.sha256 };
  if (attachedAs === null) return covered;
  return { ...covered, attachedText: { fileName: attachedAs, attachedBy: actor.name } };
}

export function coveredSources(batch: Batch): CoveredSource[] {
  return batch.entries.map(({ source: { id, label, admittedVersion, distillate } }) => {
    const draft = distillate?.currentVersion;
    return {
      id,
      label,
      source: admittedVersion && coveredVersion(admittedVersion),
      distillate: draft ? { version: draft.number, sha256: draft.sha256 } : null,
      ...(draft?.modelName && { draftedByModel: draft.modelName }),
    };
  });
}

/** By content and not by version, so that undoing a change brings an approval back. */
export function filesFingerprint(batch: Batch): string {
  const files = coveredSources(batch).map(({ id, source, distillate }) => {
    return [id, [source?.sha256, source?.readingSha256, distillate?.sha256]] as const;
  });
  return fingerprintOf(Object.fromEntries(files));
}

/** Putting the files back is not enough if, meanwhile, a quote was failed or more were drawn. */
export function standingApproval(batch: Batch): Batch["approvals"][number] | undefined {
  if (batch.tasks.length > 0) return undefined;
  const [last] = batch.approvals;
  if (last?.fingerprint !== filesFingerprint(batch)) return undefined;
  return areFlagsAsApproved(batch, last.record) ? last : undefined;
}

export function standingReturn(batch: Batch): Batch["returns"][number] | undefined {
  const [last] = batch.returns;
  if (standingApproval(batch)) return undefined;
  return last?.fingerprint === filesFingerprint(batch) ? last : undefined;
}

export function statusOf(batch: Batch): BatchStatus {
  if (standingApproval(batch)) return "approved";
  if (standingReturn(batch)) return "sentBack";
  return batch.approvals.length > 0 ? "lapsed" : "inReview";
}

/** An approved batch keeps the rules of its day. Any other follows the project's, or a wider draw. */
export function rulesOf(batch: Batch): Rules {
  const approval = standingApproval(batch);
  if (approval) return parseApproval(approval.record).rules;
  const rules = parseRules(batch.project.rules);
  return { ...rules, recheckPercent: Math.max(rules.recheckPercent, batch.leastRecheckPercent) };
}

/** Only the rules that change a check's result, in a form that can be compared. */
export function checkingRules(rules: DistillateRules): string {
  const { maxWords, minFragmentWords, caseCounts, bankHeading } = rules;
  return canonicalJson({ maxWords, minFragmentWords, caseCounts, bankHeading });
}

/** What a distillate was last checked against, and what is admitted now. */
export interface Checked {
  readingId: string | null;
  checkedRules: string;
  admittedReadingId: string | null;
}

/** A newer checker alone puts nothing out of date: an upgrade never moves an anchor. */
export function isCurrent(checked: Checked, rules: Rules): boolean {
  const isSameReading = checked.readingId === checked.admittedReadingId;
  return isSameReading && checked.checkedRules === checkingRules(rules);
}

interface WithDistillate {
  admittedVersion: { readingId: string } | null;
  distillate: Omit<Checked, "admittedReadingId"> | null;
}

export function isOutOfDate(
  { admittedVersion, distillate }: WithDistillate,
  rules: Rules,
): boolean {
  const admittedReadingId = admittedVersion?.readingId ?? null;
  return distillate !== null && !isCurrent({ ...distillate, admittedReadingId }, rules);
}

export function requireOpen(batch: Batch): void {
  if (standingApproval(batch)) {
    throw new Refusal("conflict", `“${batch.name}” is approved, so its review is closed.`);
  }
}

/** Why the last approval no longer holds. Empty while it does, and where there never was one. */
export function lapseReasons(batch: Batch): string[] {
  const [last] = batch.approvals;
  if (!last || standingApproval(batch)) return [];
  if (last.fingerprint === filesFingerprint(batch)) {
    if (!areFlagsAsApproved(batch, last.record)) {
      return ["A screening flag on one of its sources was reopened or decided differently."];
    }
    return ["The files are as they were approved, but work was reopened while they differed."];
  }
  const approved = parseApproval(last.record).sources;
  const current = coveredSources(batch);

  const changes = approved.flatMap(({ id, label, source, distillate }) => {
    const now = current.find((candidate) => candidate.id === id);
    if (!now) return [`${label} has left the batch.`];
    const reasons: string[] = [];
    if (!now.source) reasons.push(`${label} was withdrawn.`);
    else if (now.source.sha256 !== source?.sha256) {
      reasons.push(`Version ${now.source.version} of ${label} was admitted.`);
    } else if (now.source.readingSha256 !== source.readingSha256) {
      const { attachedText } = now.source;
      const text = attachedText ? `the attached ${attachedText.fileName}` : "read from the file";
      reasons.push(`The file of ${label} is the same, but its text is now ${text}.`);
    }
    if (now.distillate?.sha256 !== distillate?.sha256) {
      reasons.push(`The distillate of ${label} has changed.`);
    }
    return reasons;
  });
  const joined = current.filter(({ id }) => !approved.some((earlier) => earlier.id === id));
  return [...changes, ...joined.map(({ label }) => `${label} has joined the batch.`)];
}
