// A scan changes nothing in its chapter until a person adds what it proposes.
import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { resultOf } from "@/lib/features/runs/run";
import type { Transaction } from "@/lib/platform/database/client";
import { PAGE_SIZE, pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { found, Refusal } from "@/lib/platform/refusal";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { createClaim } from "../claims/add-claim";
import { claimFinder } from "./claimed-places";
import type { ScanResult } from "./run-scan";

export interface Proposal {
  /** Its place among the scan's proposals, from 0. */
  number: number;
  text: string;
  section: string;
  sourceIds: string[];
  /** What it has become since. */
  claim: { id: string; label: string; isDropped: boolean } | null;
}

export interface ScanView extends Pick<ScanResult, "model" | "dropped" | "unread"> {
  chapter: { id: string; title: string };
  /** False once the chapter has a newer text, in which these places mean nothing. */
  isCurrent: boolean;
  proposals: Page<Proposal>;
}

function findScan(db: Transaction, projectId: string, runId: string): Promise<ScanResult> {
  return resultOf(db, { projectId, id: runId, kind: "scan" });
}

export const getScan = projectUseCase({
  permission: "read",
  input: z.object({ runId: id, page: pageNumber }),
  async run({ db, projectId }, { runId, page }): Promise<ScanView> {
    const { chapterId, readingId, claims, ...remarks } = await findScan(db, projectId, runId);
    const chapter = await findChapter(db, projectId, chapterId);
    const claimOf = await claimFinder(db, chapterId, readingId);
    const { skip, take } = pageWindow(page);
    const rows = claims.slice(skip, skip + take).map((sentence, at): Proposal => {
      const { text, sourceIds, place } = sentence;
      const known = claimOf(sentence);
      const claim = known
        ? { id: known.id, label: known.label, isDropped: known.droppedAt !== null }
        : null;
      return { number: skip + at, text, sourceIds, section: place.section, claim };
    });
    return {
      ...remarks,
      chapter: { id: chapterId, title: chapter.title },
      isCurrent: chapter.readingId === readingId,
      proposals: toPage(rows, page, claims.length),
    };
  },
});

/** One that is a claim already is passed over, so a retry is harmless. */
export const addProposedClaims = projectUseCase({
  permission: "editClaims",
  input: z.object({
    runId: id,
    numbers: z.array(z.int().min(0)).min(1, "Tick the claims to add.").max(PAGE_SIZE),
  }),
  run: (context, { runId, numbers }): Promise<void> =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      const { chapterId, readingId, claims, model } = await findScan(tx, projectId, runId);
      if ((await findChapter(tx, projectId, chapterId)).readingId !== readingId) {
        throw new Refusal("conflict", "The chapter has a new version. Scan it again.");
      }
      const claimOf = await claimFinder(tx, chapterId, readingId);
      for (const number of new Set(numbers.toSorted((one, other) => one - other))) {
        const sentence = found(claims[number], "proposal");
        if (claimOf(sentence)) continue;
        const { text, sourceIds } = sentence;
        const place = { ...sentence.place, placedIn: readingId };
        await createClaim(write, chapterId, {
          origin: "added",
          text,
          sourceIds,
          place,
          proposedBy: model,
        });
      }
      await checkClaims(write, chapterId);
    }),
});
