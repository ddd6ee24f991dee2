import { issueReceipt, type ReceiptFile } from "@/lib/features/receipts/issue-receipt";
import type { Write } from "@/lib/features/projects/write";
import { pathMaker } from "@/lib/formats/file-text";
import type { BatchResults } from "@/lib/formats/receipt/contents";
import type { Quote } from "@/lib/platform/generated/client";
import type { ApprovalRecord } from "./approval-record";
import { approvalSections } from "./approval-report";
import type { Batch } from "./batch";
import { resultOf } from "./quote";

/** Without the source's own words, which a copy of the receipt may have to leave out. */
function resultFor(quote: Quote): BatchResults["distillates"][number]["quotes"][number] {
  const { id, origin, number, text, locator, status } = quote;
  const result = resultOf(quote);
  return {
    id,
    origin,
    number,
    text,
    locator,
    status,
    foundAt: result?.locator.actual ?? null,
    problems: result?.problems.map(({ code }) => code) ?? [],
    warnings: result?.warnings.map(({ code }) => code) ?? [],
  };
}

export async function issueBatchReceipt(
  write: Write,
  batch: Batch,
  record: ApprovalRecord,
): Promise<void> {
  const sources = batch.entries.map(({ source }) => source);
  const pathFor = pathMaker();
  const files: ReceiptFile[] = [];
  const results: BatchResults = { distillates: [] };
  for (const { id, label: sourceId } of sources) {
    const { currentVersion, checkerVersion, quotes } = await write.tx.distillate.findUniqueOrThrow({
      where: { sourceId: id },
      include: {
        currentVersion: true,
        quotes: { where: { droppedAt: null }, orderBy: [{ line: "asc" }, { number: "asc" }] },
      },
    });
    if (!currentVersion) throw new Error(`The gate let ${sourceId} through with no distillate.`);
    const { text, fileName: uploadedAs } = currentVersion;
    const path = pathFor("distillates", sourceId, ".distillate.md");
    files.push({ path, role: "approved", sourceId, uploadedAs, text });
    results.distillates.push({ sourceId, checkerVersion, quotes: quotes.map(resultFor) });
  }
  await issueReceipt(write, {
    kind: "batch",
    scopeId: batch.id,
    title: batch.name,
    record,
    results,
    files,
    versionIds: sources.flatMap(({ admittedVersionId }) => admittedVersionId ?? []),
    sections: approvalSections(record),
  });
}
