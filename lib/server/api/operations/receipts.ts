import { z } from "zod";
import { exportReceipt } from "@/lib/features/receipts/export-receipt";
import { fileOperation } from "../operation";
import { recordId } from "../shapes/common";

const whichCopy = {
  number: z
    .int()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe("Counted from 1. Leave it out for the latest."),
  sources: z
    .enum(["whole", "hashes"])
    .default("whole")
    .describe("`hashes` leaves the sources out, under the same signature."),
};

const HOW_TO_USE =
  "A signed zip for `quotegate verify`. It outlives what it records, so it does not show that this still holds.";

export const batchReceipt = fileOperation({
  name: "export_batch_receipt",
  path: "/batches/{batch_id}/receipt",
  summary: "Export an approval’s receipt",
  description: HOW_TO_USE,
  input: z.strictObject({ batch_id: recordId, ...whichCopy }),
  run: ({ use }, { batch_id: scopeId, ...copy }) => use(exportReceipt, { scopeId, ...copy }),
});

export const chapterReceipt = fileOperation({
  name: "export_chapter_receipt",
  path: "/chapters/{chapter_id}/receipt",
  summary: "Export a sign-off’s receipt",
  description: HOW_TO_USE,
  input: z.strictObject({ chapter_id: recordId, ...whichCopy }),
  run: ({ use }, { chapter_id: scopeId, ...copy }) => use(exportReceipt, { scopeId, ...copy }),
});
