import { z } from "zod";
import { pathsOf } from "@/lib/features/projects/paths";
import { getUploadReport, type ReportedFile } from "@/lib/features/uploads/get-upload-report";
import { LONGEST_NAME } from "@/lib/features/uploads/manifest";
import { snakeCase } from "@/lib/text/snake-case";
import type { Call } from "../operation";
import { pageUrl, recordId, time } from "./common";
import { named } from "./named";

export const filePath = z
  .string()
  .min(1)
  .max(1000)
  .describe("Its name, with any folders, such as `sources/SRC-001.pdf`.");

export const uploadSettings = {
  name: z
    .string()
    .max(LONGEST_NAME)
    .optional()
    .describe("Of the upload, and of the batch that it starts."),
  batch_id: recordId.optional().describe("A batch for its new distillates to join."),
};

export const upload = named(
  "Upload",
  z.object({
    id: z.string(),
    name: z.string(),
    url: pageUrl,
    uploaded_by: z.string(),
    uploaded_at: time,
    state: z
      .enum(["running", "done", "stopped", "cancelled"])
      .describe("The fields below are complete once it is no longer `running`."),
    batch_ids: z.array(z.string()).describe("The batches that hold its distillates."),
    chapter_ids: z.array(z.string()),
    sources_to_admit: z.array(z.string()).describe("They wait for a coordinator."),
    sources_missing: z
      .array(z.string())
      .describe("Its distillates name them, and they are neither admitted nor in this upload."),
    files_not_used: z.int().describe("Those that were refused, or that wait for consent."),
    failed_quotes: z.int(),
    citation_gaps: z.int(),
  }),
);

export type Upload = z.output<typeof upload>;

export async function readUpload({ use, urlOf, bearer }: Call, uploadId: string): Promise<Upload> {
  const report = await use(getUploadReport, { uploadId });
  const toAdmit = report.candidates.map(({ label }) => label);
  return {
    id: report.id,
    name: report.name,
    url: urlOf(pathsOf(bearer.member.projectId).uploadReport(report.id)),
    uploaded_by: report.uploadedBy,
    uploaded_at: report.uploadedAt,
    state: report.state,
    batch_ids: report.batches.map(({ id }) => id),
    chapter_ids: report.chapters.map(({ id }) => id),
    sources_to_admit: [...new Set(toAdmit)],
    sources_missing: report.awaited.filter((label) => !toAdmit.includes(label)),
    files_not_used: report.tally.refused + report.tally.needsConsent,
    failed_quotes: report.failedQuotes,
    citation_gaps: report.gaps,
  };
}

export const uploadedFile = named(
  "UploadedFile",
  z.object({
    path: z.string(),
    kind: z
      .string()
      .nullable()
      .describe("What it was taken for, such as `source`, `distillate`, `chapter` or `claims`."),
    outcome: z
      .enum([
        "pending",
        "added",
        "new_version",
        "unchanged",
        "attachment",
        "needs_consent",
        "refused",
      ])
      .describe("`needs_consent`: it would undo a person’s repairs, so a coordinator decides."),
    message: z.string(),
  }),
);

export type UploadedFile = z.output<typeof uploadedFile>;

export function presentFile({ path, kind, outcome, message }: ReportedFile): UploadedFile {
  return { path, kind, outcome: snakeCase(outcome), message };
}

export const transfer = named(
  "Transfer",
  z.object({
    id: z.string().describe("It becomes the upload’s id."),
    files: z
      .array(z.object({ id: z.string(), path: z.string() }))
      .describe("The files to send. One that is too large, or a system’s clutter, is left out."),
  }),
);

export type Transfer = z.output<typeof transfer>;
