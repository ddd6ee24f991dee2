import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Span } from "@/lib/text/span";
import { findChapter } from "../chapter";
import { pendingEdit } from "../claim";

export interface MarkedClaim {
  id: string;
  span: Span;
  /** Whether anything about it waits for a person. */
  isOpen: boolean;
  /** What the corrected chapter has in its place. Empty once it is rejected. */
  replacement: string | null;
}

export interface MarkedText {
  title: string;
  /** Null while the chapter is only a list of claims. */
  readingId: string | null;
  /** In the order of the text. */
  claims: MarkedClaim[];
  unplaced: number;
}

/** Where a chapter's claims stand in its text. The text itself is read a window at a time. */
export const getChapterText = projectUseCase({
  permission: "read",
  input: z.object({ chapterId: id }),
  async run({ db, projectId }, { chapterId }): Promise<MarkedText> {
    const { title, readingId } = await findChapter(db, projectId, chapterId);
    const claims = await db.claim.findMany({
      where: { chapterId, droppedAt: null },
      omit: { evidence: true, received: true },
      include: { tasks: { where: { state: { in: ["open", "disputed"] } }, select: { id: true } } },
      orderBy: [{ start: "asc" }, { end: "asc" }],
    });
    const placed = claims.filter(({ placement, placedIn }) => placement && placedIn === readingId);
    return {
      title,
      readingId,
      claims: placed.map((claim) => ({
        id: claim.id,
        span: [claim.start, claim.end],
        isOpen: claim.tasks.length > 0,
        replacement: pendingEdit(claim)?.after ?? null,
      })),
      unplaced: claims.length - placed.length,
    };
  },
});
