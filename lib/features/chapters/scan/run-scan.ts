import type { ActiveRun } from "@/lib/features/runs/active-run";
import { modelOf, nameOfModel } from "@/lib/features/runs/outside-output";
import { readOutsideScan } from "@/lib/pipelines/classification/scan/outside";
import {
  locateClaims,
  scanChapter,
  type Scan,
} from "@/lib/pipelines/classification/scan/scan-chapter";
import { found, Refusal } from "@/lib/platform/refusal";
import { runInWorker } from "@/lib/platform/workers/run-in-worker";
import { plural } from "@/lib/text/plural";
import { findChapter, knownSourceIds, latestText, markdownOf } from "../chapter";
import { requireCurrentText } from "../claims/place";
import { LONGEST_PASSAGE } from "../flags/excerpt";
import { claimFinder } from "./claimed-places";
import type { ScanInput } from "./start-scan";

/** Its `claims` are those that the chapter did not have when it was scanned. */
export interface ScanResult extends Scan {
  chapterId: string;
  readingId: string;
  model: string;
}

function describeScan({ claims, dropped, unread }: Scan, known: number): string {
  return [
    claims.length > 0 ? `${plural(claims.length, "claim")} proposed` : "No new claim proposed",
    known > 0 && `${known} listed already`,
    dropped.length > 0 && `${dropped.length} dropped`,
    unread.length > 0 && `${plural(unread.length, "part")} unread`,
  ]
    .filter(Boolean)
    .join(", ");
}

export async function runScan(run: ActiveRun): Promise<void> {
  const { db, projectId } = run;
  const { chapterId, outside } = run.input as ScanInput;
  const readingId = found(
    (await findChapter(db, projectId, chapterId)).readingId,
    "chapter’s text",
  );
  const markdown = await markdownOf(found(await latestText(db, chapterId), "chapter’s text"));
  await requireCurrentText(db, projectId, chapterId, readingId);
  const knownIds = await knownSourceIds(db, projectId);
  const running = { lane: "job", cancel: run.signal } as const;
  const read = await runInWorker(running, "chapterSentences", markdown, knownIds);
  const sentences = read.filter(({ text }) => text.length <= LONGEST_PASSAGE);
  if (sentences.length === 0)
    throw new Refusal("conflict", "The chapter has no sentences to scan.");

  // Our own model is spared the sentences that are claims already.
  const claimOf = await claimFinder(db, chapterId, readingId);
  const unclaimed = sentences.filter((sentence) => !claimOf(sentence));
  const scan = outside
    ? locateClaims(sentences, readOutsideScan(outside.text))
    : await scanChapter(unclaimed, modelOf(run));
  const claims = scan.claims.filter((sentence) => !claimOf(sentence));
  const model = nameOfModel(run, outside);
  const result: ScanResult = { ...scan, claims, chapterId, readingId, model };
  const summary = `${describeScan(result, scan.claims.length - claims.length)}.`;
  await run.finish(() => Promise.resolve({ summary, result }));
}
