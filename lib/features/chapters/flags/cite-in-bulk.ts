import { z } from "zod";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { requestId } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import type { Prisma } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { itemAt } from "@/lib/text/item-at";
import { awaitsCitations, findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { draftFingerprint, findClaim, wordingOf } from "../claim";
import { storedEvidence, type Passage } from "../evidence";
import type { Excerpt } from "../outcomes";
import { answerFlag } from "./answer-flag";
import { excerptAt, passageInput } from "./excerpt";

/** More than anyone reads at a sitting. The rest come up once these are dealt with. */
const MOST_SUGGESTIONS = 200;

/** In percent. The best of many sources often passes a flag's threshold by chance. */
const CLOSE_MATCH = 40;

export interface SuggestedCitation {
  claimId: string;
  fingerprint: string;
  label: string;
  text: string;
  /** The best of each source that might be cited, the likeliest first. */
  passages: Passage[];
  /** Whether the likeliest matches well enough to be ticked with the others. */
  isClose: boolean;
  /** Where the claim plainly differs from the likeliest. */
  concerns: string[];
}

export interface CitationPreview {
  title: string;
  awaitsCitations: boolean;
  isChecking: boolean;
  suggestions: SuggestedCitation[];
  /** Every claim that lacks a citation, with those that no source matches and those not shown. */
  total: number;
}

function bestOfEachSource(passages: Passage[]): Passage[] {
  return passages.filter(({ source }, index) => {
    return passages.findIndex((other) => other.source.sourceId === source.sourceId) === index;
  });
}

export const previewCitations = projectUseCase({
  permission: "read",
  input: z.object({ chapterId: id }),
  async run({ db, projectId }, { chapterId }): Promise<CitationPreview> {
    const chapter = await findChapter(db, projectId, chapterId);
    const { supportThreshold } = await projectChapterRules(db, projectId);
    const lacking: Prisma.ClaimWhereInput = awaitsCitations(chapter)
      ? { sourceIds: "[]", addedSourceIds: "[]", change: null, origin: { not: "flagged" } }
      : { tasks: { some: { kind: "gap", state: "open" } } };
    const where = { ...lacking, chapterId, droppedAt: null };
    const orderBy = { position: "asc" } as const;
    const claims = await db.claim.findMany({ where, orderBy, take: MOST_SUGGESTIONS });

    const suggestions = claims.map((claim): SuggestedCitation => {
      const evidence = storedEvidence(claim);
      const concerns = evidence?.concerns.map(({ message }) => message) ?? [];
      return {
        claimId: claim.id,
        fingerprint: draftFingerprint(claim),
        label: claim.label,
        text: wordingOf(claim),
        passages: bestOfEachSource(evidence?.passages ?? []),
        isClose:
          concerns.length === 0 &&
          (evidence?.bestSupport ?? -1) * 100 >= Math.max(CLOSE_MATCH, supportThreshold),
        concerns,
      };
    });
    return {
      title: chapter.title,
      awaitsCitations: awaitsCitations(chapter),
      isChecking: claims.some(({ needsEvidence }) => needsEvidence),
      suggestions: suggestions.filter(({ passages }) => passages.length > 0),
      total: await db.claim.count({ where }),
    };
  },
});

/** Adds all of them or none. In a chapter that cited nothing, the claims left over become gaps. */
export const addCitations = projectUseCase({
  permission: "addCitation",
  input: z.object({
    chapterId: id,
    citations: z
      .array(z.object({ claimId: id, fingerprint: id, passage: passageInput }))
      .max(MOST_SUGGESTIONS),
    requestId,
  }),
  async run(context, { chapterId, citations, requestId: request }): Promise<void> {
    const excerpts: Excerpt[] = [];
    for (const { passage } of citations) excerpts.push(await excerptAt(context, passage));

    await context.write(async (write) => {
      const { tx, projectId, actor } = write;
      const chapter = await findChapter(tx, projectId, chapterId);
      if (awaitsCitations(chapter)) {
        await tx.chapter.update({
          where: { id: chapterId },
          data: { citationsReviewedAt: new Date() },
        });
        const payload = { chapter: chapter.title };
        await write.record({ type: "chapter.citations-reviewed", payload, scopeId: chapterId });
        await checkClaims(write, chapterId);
      }

      for (const [index, { claimId, fingerprint }] of citations.entries()) {
        const excerpt = itemAt(excerpts, index);
        const citing = {
          verdict: "cited",
          note: excerpt.source,
          requestId: `${request}:${claimId}`,
        } as const;
        if (await isRetry(tx, actor, citing)) continue;
        const claim = await findClaim(tx, projectId, claimId);
        const gap = await tx.task.findFirst({
          where: { chapterId, claimId, kind: "gap", state: "open" },
        });
        if (!gap || draftFingerprint(claim) !== fingerprint) {
          const message = `Nothing was stored: ${claim.label} was changed or decided meanwhile.`;
          throw new Refusal("conflict", message);
        }
        const detail = { cited: excerpt.source, excerpt, isInBulk: true } as const;
        await answerFlag(write, {
          ...citing,
          taskId: gap.id,
          fingerprint: gap.fingerprint,
          detail,
        });
      }
      await checkClaims(write, chapterId);
    });
  },
});
