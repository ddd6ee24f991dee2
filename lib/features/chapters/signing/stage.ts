import type { ChapterFacts, Tally } from "@/lib/checks/gates/chapter-gate";
import type { Write } from "@/lib/features/projects/write";
import { countAdmittedSources } from "@/lib/features/sources/admitted-sources";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter } from "@/lib/platform/generated/client";
import type { ChapterStage, SignatureKind, TaskKind } from "@/lib/platform/generated/enums";
import { awaitsCitations, findChapter } from "../chapter";
import { coverageOf, lapseReasons, type Coverages } from "./coverage";

export interface Signature {
  by: string;
  at: string;
  note: string;
  /** Why it no longer stands. Empty while it does. */
  lapsedBecause: string[];
}

export interface ChapterStanding {
  stage: ChapterStage;
  facts: ChapterFacts;
  coverages: Coverages;
  /** Of each kind, one that stands, or else the last. */
  signatures: Record<SignatureKind, Signature | null>;
}

async function signaturesOf(
  db: Transaction,
  chapterId: string,
  coverages: Coverages,
): Promise<ChapterStanding["signatures"]> {
  const stored = await db.chapterSignature.findMany({
    where: { chapterId },
    include: { actor: { select: { name: true } } },
    orderBy: { sequence: "desc" },
  });
  const ofKind = (kind: SignatureKind): Signature | null => {
    const signatures = stored
      .filter((signature) => signature.kind === kind)
      .map(({ actor, createdAt, note, covers }): Signature => {
        const lapsedBecause = lapseReasons({ covers }, coverages[kind]);
        return { by: actor.name, at: createdAt.toISOString(), note, lapsedBecause };
      });
    return signatures.find(stands) ?? signatures[0] ?? null;
  };
  return { layer1: ofKind("layer1"), signOff: ofKind("signOff") };
}

export function stands(signature: Signature | null): boolean {
  return signature?.lapsedBecause.length === 0;
}

function stageOf({ layer1, signOff }: ChapterStanding["signatures"]): ChapterStage {
  if (!stands(layer1)) return "layer1";
  return stands(signOff) ? "signedOff" : "layer2";
}

/** Everything that the gates and the signatures go by, read afresh. */
export async function standingOf(db: Transaction, chapter: Chapter): Promise<ChapterStanding> {
  const { id: chapterId, projectId } = chapter;
  const claims = await db.claim.findMany({
    where: { chapterId, droppedAt: null },
    omit: { evidence: true, received: true, passage: true },
    orderBy: { id: "asc" },
  });
  const tasks = await db.task.findMany({
    where: { chapterId, state: { not: "retired" } },
    select: { id: true, kind: true, state: true, verdict: true, fingerprint: true },
    orderBy: { id: "asc" },
  });
  const coverages = await coverageOf(db, chapter, { claims, tasks });
  const signatures = await signaturesOf(db, chapterId, coverages);

  const tally = (...kinds: TaskKind[]): Tally => {
    const own = tasks.filter(({ kind }) => kinds.includes(kind));
    return { total: own.length, open: own.filter(({ state }) => state !== "done").length };
  };
  const declined = tasks.filter(({ kind, verdict }) => {
    return kind === "suggestion" && verdict === "dismissed";
  });
  const isUnread = chapter.readingId !== null && chapter.readFrom === null;
  const facts: ChapterFacts = {
    claims: claims.filter(({ origin }) => origin !== "flagged").length,
    admittedSources: await countAdmittedSources(db, projectId),
    isChecking: isUnread || claims.some(({ needsEvidence }) => needsEvidence),
    awaitsCitations: awaitsCitations(chapter),
    gaps: tally("gap"),
    flags: tally("support", "flag"),
    categories: tally("manualPass"),
    verdicts: tally("judgement"),
    requests: { ...tally("suggestion", "question"), declined: declined.length },
    isLayer1Closed: stands(signatures.layer1),
  };
  return { stage: stageOf(signatures), facts, coverages, signatures };
}

async function assignVerdicts(tx: Transaction, { id, expertId }: Chapter): Promise<void> {
  // In SQL, a task without an assignee is neither equal nor unequal to any expert.
  const unassigned = expertId === null ? [] : [{ assigneeId: null }];
  await tx.task.updateMany({
    where: {
      chapterId: id,
      kind: "judgement",
      OR: [{ assigneeId: { not: expertId } }, ...unassigned],
    },
    data: { assigneeId: expertId },
  });
}

/** Stores the chapter's stage, and gives its verdicts to its expert. Returns the stage. */
export async function syncStage(
  { tx, projectId }: Write,
  chapterId: string,
): Promise<ChapterStage> {
  const chapter = await findChapter(tx, projectId, chapterId);
  await assignVerdicts(tx, chapter);
  if ((await tx.chapterSignature.count({ where: { chapterId } })) === 0) return chapter.stage;

  const { stage } = await standingOf(tx, chapter);
  if (stage !== chapter.stage) {
    await tx.chapter.update({ where: { id: chapterId }, data: { stage } });
  }
  return stage;
}
