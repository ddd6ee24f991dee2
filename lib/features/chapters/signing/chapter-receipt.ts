import { checkCitation } from "@/lib/checks/citation/check-citation";
import type { Write } from "@/lib/features/projects/write";
import { issueReceipt, type ReceiptFile } from "@/lib/features/receipts/issue-receipt";
import { asJson, extensionIn, pathMaker } from "@/lib/formats/file-text";
import type { ChapterResults } from "@/lib/formats/receipt/contents";
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { ChapterVersion } from "@/lib/platform/generated/client";
import { citationsOf, isRejected, listOfClaims, wordingOf } from "../claim";
import { chapterFileStem } from "../corrected-text";
import { verdictOn, WITH_HISTORY, type ClaimWithHistory } from "../layer-2/verdict";
import { detailOf, upheldAnswers } from "../outcomes";
import type { SignOffRecord } from "./sign-off-record";
import { signOffSections } from "./sign-off-report";

export interface CorrectedChapter {
  version: ChapterVersion;
  text: string;
}

async function resultsOf(
  tx: Transaction,
  claims: ClaimWithHistory[],
  { sources }: SignOffRecord,
): Promise<ChapterResults> {
  const admitted = new Set(sources.map(({ label }) => sourceKey(label)));
  const versions = await tx.sourceVersion.findMany({
    where: { id: { in: sources.map(({ versionId }) => versionId) } },
    select: { readingId: true, source: { select: { label: true } } },
  });
  const labelOfReading = new Map(versions.map((each) => [each.readingId, each.source.label]));
  const results = claims.map((claim) => ({
    claimId: claim.label,
    text: claim.text,
    wording: isRejected(claim) ? null : wordingOf(claim),
    cites: citationsOf(claim),
    citation: checkCitation(citationsOf(claim), admitted).status,
    support: claim.support,
    passages: upheldAnswers(claim, claim.tasks).flatMap((answer) => {
      const { excerpt } = detailOf(answer);
      const sourceId = excerpt && labelOfReading.get(excerpt.readingId);
      return excerpt && sourceId ? { sourceId, text: excerpt.text } : [];
    }),
    verdict: verdictOn(claim),
  }));
  return { claims: results };
}

function chapterFiles({ version, text }: CorrectedChapter): ReceiptFile[] {
  const { fileId, fileName: uploadedAs } = version;
  const pathFor = pathMaker();
  const pathWith = (ending: string): string => pathFor("chapter", chapterFileStem(version), ending);
  return [
    { path: pathWith(".corrected.md"), role: "approved", uploadedAs, text },
    { path: pathWith(extensionIn(uploadedAs)), role: "draft", uploadedAs, fileId },
  ];
}

/** Of a chapter that is only a list of claims, the corrected list is what is approved. */
export async function issueChapterReceipt(
  write: Write,
  record: SignOffRecord,
  corrected: CorrectedChapter | null,
): Promise<void> {
  const { id: chapterId, title } = record.chapter;
  const claims = await write.tx.claim.findMany({
    where: { chapterId, droppedAt: null },
    include: WITH_HISTORY,
    orderBy: { position: "asc" },
  });
  const results = await resultsOf(write.tx, claims, record);
  await issueReceipt(write, {
    kind: "chapter",
    scopeId: chapterId,
    title,
    record,
    results,
    files: corrected
      ? chapterFiles(corrected)
      : [{ path: "chapter/claims.json", role: "approved", text: asJson(listOfClaims(claims)) }],
    versionIds: record.sources.map(({ versionId }) => versionId),
    sections: signOffSections(record, results),
  });
}
