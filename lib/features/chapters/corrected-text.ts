import { loadDocument } from "@/lib/features/sources/readings";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter, ChapterVersion } from "@/lib/platform/generated/client";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { knownSourceIds, latestText, markdownOf } from "./chapter";
import { editsOf, type ClaimEdit } from "./chapter-edits";

/** All that the corrected chapter follows from. */
export interface Corrections {
  version: ChapterVersion;
  readingId: string;
  edits: ClaimEdit[];
  knownIds: string[];
}

/** Null for a chapter that is only a list of claims. */
export async function correctionsOf(
  db: Transaction,
  { id: chapterId, projectId, readingId }: Chapter,
): Promise<Corrections | null> {
  const version = await latestText(db, chapterId);
  if (!version || readingId === null) return null;
  const edits = editsOf(
    await db.claim.findMany({ where: { chapterId }, orderBy: { position: "asc" } }),
    readingId,
  );
  return { version, readingId, edits, knownIds: await knownSourceIds(db, projectId) };
}

/** Call it outside any transaction. */
export async function correctedMarkdown(corrections: Corrections): Promise<string> {
  const { version, readingId, edits, knownIds } = corrections;
  const [markdown, document] = [await markdownOf(version), await loadDocument(readingId)];
  return runInWorker(FOR_REVIEWER, "reviseMarkdown", markdown, document, edits, knownIds);
}

/** Without its extension. */
export function chapterFileStem({ fileName }: ChapterVersion): string {
  return fileName.replace(/\.\w+$/, "");
}
