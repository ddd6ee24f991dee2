import { strToU8, zipSync } from "fflate";
import { z } from "zod";
import {
  findBatch,
  isOutOfDate,
  rulesOf,
  standingApproval,
  type BatchSource,
} from "@/lib/features/batches/batch";
import { resultOf } from "@/lib/features/batches/quote";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Transaction } from "@/lib/platform/database/client";
import type { Download } from "@/lib/platform/download";
import { Refusal } from "@/lib/platform/refusal";
import { codePointSpans } from "@/lib/text/code-points";
import { asJson, pathMaker } from "@/lib/formats/file-text";

const QUOTES_FORMAT = 1;

async function quoteRows(db: Transaction, source: BatchSource): Promise<object[]> {
  const { label, distillate, admittedVersion } = source;
  if (!distillate?.readingId) return [];
  const inCodePoints = codePointSpans((await loadDocument(distillate.readingId)).text);
  const quotes = await db.quote.findMany({
    where: { distillateId: distillate.id, droppedAt: null },
    orderBy: { line: "asc" },
  });
  return quotes.map((quote) => ({
    quote_id: quote.id,
    source_id: label,
    source_sha256: admittedVersion?.sha256,
    ...(admittedVersion?.attachedAs && {
      source_text_attached: true,
      source_text_sha256: admittedVersion.reading.sha256,
    }),
    origin: quote.origin,
    quote: quote.text,
    locator: quote.locator || (resultOf(quote)?.locator.actual ?? ""),
    spans: (resultOf(quote)?.match?.spans ?? []).map(inCodePoints),
  }));
}

/** `approved` is refused unless an approval holds now. `drafts` is the texts as they stand. */
export const exportBatch = projectUseCase({
  permission: "export",
  input: z.object({ batchId: id, what: z.enum(["approved", "drafts"]) }),
  async run({ db, projectId }, { batchId, what }): Promise<Download> {
    const batch = await findBatch(db, projectId, batchId);
    const approval = what === "approved" ? standingApproval(batch) : undefined;
    if (what === "approved" && !approval) {
      throw new Refusal("conflict", "This batch has no approval that holds, so export its drafts.");
    }
    if (approval && batch.entries.some(({ source }) => isOutOfDate(source, rulesOf(batch)))) {
      throw new Refusal("conflict", "The checks are running again. Try again in a moment.");
    }

    const files: Record<string, string> = {};
    const quotes: object[] = [];
    const pathFor = pathMaker();
    for (const { source } of batch.entries) {
      const versionId = source.distillate?.currentVersionId;
      if (!versionId) continue;
      const { text } = await db.distillateVersion.findUniqueOrThrow({ where: { id: versionId } });
      files[pathFor("distillates", source.label, ".distillate.md")] = text;
      if (approval) quotes.push(...(await quoteRows(db, source)));
    }
    if (approval) {
      // The quotes were read over several queries, so an edit could have landed among them.
      if (standingApproval(await findBatch(db, projectId, batchId))?.id !== approval.id) {
        throw new Refusal(
          "conflict",
          "The batch changed during the export, and its approval lapsed.",
        );
      }
      files["quotes.json"] = asJson({ format: QUOTES_FORMAT, quotes });
      files["approval.json"] = asJson(JSON.parse(approval.record));
    }

    const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
    return {
      fileName: `batch-${batch.number}-${approval ? "approved" : "not-approved"}.zip`,
      content: zipSync(Object.fromEntries(entries)),
    };
  },
});
