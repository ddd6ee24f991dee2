// The three JSON files that the steps before and after Layer 2 read.
import { z } from "zod";
import { fileSpan } from "@/lib/documents/origin";
import { findChapter } from "@/lib/features/chapters/chapter";
import { citationsOf, isStanding, listOfClaims } from "@/lib/features/chapters/claim";
import { storedEvidence } from "@/lib/features/chapters/evidence";
import {
  verdictOn,
  WITH_HISTORY,
  type ClaimWithHistory,
} from "@/lib/features/chapters/layer-2/verdict";
import { detailOf, upheldAnswers } from "@/lib/features/chapters/outcomes";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { loadDocument } from "@/lib/features/sources/readings";
import { sourceKey } from "@/lib/formats/source-id";
import type { Download } from "@/lib/platform/download";
import { readFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { decodeText } from "@/lib/text/decode";
import type { Span } from "@/lib/text/span";
import { asJson } from "@/lib/formats/file-text";

type Records = (
  claims: ClaimWithHistory[],
  context: ProjectContext,
) => object[] | Promise<object[]>;

const verdictRecords: Records = (claims) =>
  claims.flatMap((claim) => {
    const verdict = verdictOn(claim);
    if (!verdict) return [];
    const { status, reason, suggestion } = verdict;
    return { claim_id: claim.label, status, reason, ...(suggestion !== "" && { suggestion }) };
  });

/** The passage that a person last chose in this reading, else the best that was found there. */
function passageIn(claim: ClaimWithHistory, readingId: string): Span | undefined {
  const chosen = upheldAnswers(claim, claim.tasks)
    .flatMap((answer) => detailOf(answer).excerpt ?? [])
    .findLast((excerpt) => excerpt.readingId === readingId);
  const best = storedEvidence(claim)?.passages.find(({ source }) => source.readingId === readingId);
  return (chosen ?? best)?.span;
}

/** Layer 3 looks for a quote in the raw file, so it gets the file's own markup and line breaks. */
async function rawQuoter(
  { db }: ProjectContext,
  readingId: string,
): Promise<(span: Span) => string> {
  const document = await loadDocument(readingId);
  const version = await db.sourceVersion.findFirstOrThrow({ where: { readingId } });
  const isText = document.origin !== undefined && version.attachedAs === null;
  const file = isText ? decodeText(await readFile(version.fileId)) : null;
  return (span) => {
    const inFile = fileSpan(document, span);
    return file !== null && inFile ? file.slice(...inFile) : document.text.slice(...span);
  };
}

const citationRecords: Records = async (claims, context) => {
  if (claims.some(({ needsEvidence }) => needsEvidence)) {
    throw new Refusal("conflict", "The evidence is still being found. Try again in a moment.");
  }
  const admitted = await admittedSources(context.db, context.projectId);
  const byKey = new Map(admitted.map((source) => [source.key, source]));
  const quoters = new Map<string, (span: Span) => string>();
  const records: object[] = [];
  for (const claim of claims.filter(isStanding)) {
    for (const { label, readingId } of citationsOf(claim).flatMap(
      (cited) => byKey.get(sourceKey(cited)) ?? [],
    )) {
      const span = passageIn(claim, readingId);
      if (!span) continue;
      const quote = quoters.get(readingId) ?? (await rawQuoter(context, readingId));
      quoters.set(readingId, quote);
      records.push({ claim_id: claim.label, source_id: label, quote: quote(span) });
    }
  }
  return records;
};

const FILES: Record<"claims" | "flags" | "citations", Records> = {
  claims: listOfClaims,
  flags: verdictRecords,
  citations: citationRecords,
};

export const exportClaimRecords = projectUseCase({
  permission: "export",
  input: z.object({ chapterId: id, file: z.enum(["claims", "flags", "citations"]) }),
  async run(context, { chapterId, file }): Promise<Download> {
    await findChapter(context.db, context.projectId, chapterId);
    const claims = await context.db.claim.findMany({
      where: { chapterId, droppedAt: null },
      include: WITH_HISTORY,
      orderBy: { position: "asc" },
    });
    return { fileName: `${file}.json`, content: asJson(await FILES[file](claims, context)) };
  },
});
