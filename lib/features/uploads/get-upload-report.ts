import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Job, Upload, UploadFile } from "@/lib/platform/generated/client";
import { UploadOutcome } from "@/lib/platform/generated/enums";
import { PAGE_SIZE, pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { mayAmend } from "./find-upload";
import type { TakenFor } from "./intake";
import { emptyTally, tallies, type Tally } from "./tally";
import { batchesOf, targetsOf } from "./upload-targets";
import type { BatchLink, ChapterTarget, SourceTarget, Target } from "./upload-targets";

export interface ReportedFile {
  id: string;
  path: string;
  kind: TakenFor | null;
  outcome: UploadOutcome;
  message: string;
  /** Its bytes were kept, so it can be downloaded and corrected. */
  isStored: boolean;
  target: Target | null;
}

export interface UploadReport {
  id: string;
  name: string;
  uploadedBy: string;
  uploadedAt: string;
  /** It has stopped when its job gave up with files still pending. */
  state: "running" | "stopped" | "cancelled" | "done";
  stoppedBecause: string | null;
  mayAmend: boolean;
  tally: Tally;
  /** The filter in force on `files`. */
  outcome: UploadOutcome | null;
  files: Page<ReportedFile>;
  /** The first of the files that would undo repairs. */
  questions: ReportedFile[];
  /** This and all that follows are complete only once the job has ended. */
  batches: BatchLink[];
  chapters: ChapterTarget[];
  candidates: SourceTarget[];
  /** Versions with a screening flag that nobody has decided. */
  flagged: SourceTarget[];
  /** Sources that have no distillate and are in no batch. */
  unpaired: SourceTarget[];
  /** The ids of the sources that its distillates wait for. */
  awaited: string[];
  /** As they stand now, after any repairs. */
  failedQuotes: number;
  gaps: number;
}

async function stateOf(
  db: Transaction,
  upload: Upload,
  job: Job | null,
  tally: Tally,
): Promise<UploadReport["state"]> {
  if (job?.status === "queued" || job?.status === "running") return "running";
  // The job may have ended since the files were counted, and then the count is stale.
  if (tally.pending === 0) return "done";
  const pending = await db.uploadFile.count({ where: { uploadId: upload.id, outcome: "pending" } });
  if (pending === 0) return "running";
  return job?.status === "cancelled" ? "cancelled" : "stopped";
}

function byLabel(one: Target, other: Target): number {
  return one.label.localeCompare(other.label, "en", { numeric: true });
}

function loneSources(sources: SourceTarget[]): SourceTarget[] {
  const lone = sources.filter(
    ({ hasDistillate, batchId, standing }) =>
      !hasDistillate && !batchId && standing !== "withdrawn",
  );
  return [...new Map(lone.map((source) => [source.id, source])).values()];
}

export const getUploadReport = projectUseCase({
  permission: "read",
  input: z.object({
    uploadId: id,
    page: pageNumber.optional(),
    outcome: z.string().optional(),
    afterPath: z.string().optional(),
  }),
  async run({ db, projectId, actor }, { uploadId, page = 1, ...input }): Promise<UploadReport> {
    const upload = found(
      await db.upload.findFirst({
        where: { id: uploadId, projectId, jobId: { not: null } },
        include: { actor: { select: { name: true } } },
      }),
      "upload",
    );
    const tally = (await tallies(db, [uploadId])).get(uploadId) ?? emptyTally();
    const job = await db.job.findUnique({ where: { id: upload.jobId ?? "" } });
    const state = await stateOf(db, upload, job, tally);

    const outcome = Object.values(UploadOutcome).find((known) => known === input.outcome);
    const where = { uploadId, outcome, path: { gt: input.afterPath } };
    const orderBy = { path: "asc" } as const;
    const files = await db.uploadFile.findMany({ where, orderBy, ...pageWindow(page) });
    const questions = await db.uploadFile.findMany({
      where: { uploadId, outcome: "needsConsent" },
      orderBy,
      take: PAGE_SIZE,
    });

    // A page asks twice a second while the job runs, and shows no summary until it ends.
    const summarised =
      state === "running"
        ? files
        : await db.uploadFile.findMany({
            where: { uploadId },
            select: { kind: true, targetId: true },
          });
    const targetOf = await targetsOf(db, summarised);
    const reported = (file: UploadFile): ReportedFile => ({
      id: file.id,
      path: file.path,
      kind: file.kind as TakenFor | null,
      outcome: file.outcome,
      message: file.message,
      isStored: file.fileId !== null,
      target: targetOf.get(file.targetId ?? "") ?? null,
    });

    const targets = [...targetOf.values()].sort(byLabel);
    const sources = targets.filter((target) => target.kind === "source");
    const distillates = targets.filter((target) => target.kind === "distillate");
    const chapters = targets.filter((target) => target.kind === "chapter");
    return {
      id: uploadId,
      name: upload.name,
      uploadedBy: upload.actor.name,
      uploadedAt: upload.createdAt.toISOString(),
      state,
      stoppedBecause: state === "stopped" ? (job?.error ?? null) : null,
      mayAmend: mayAmend(upload, actor),
      tally,
      outcome: outcome ?? null,
      files: toPage(files.map(reported), page, await db.uploadFile.count({ where })),
      questions: questions.map(reported),
      batches: await batchesOf(db, upload, targets),
      chapters,
      candidates: sources.filter(({ standing }) => standing === "candidate"),
      flagged: sources.filter(({ flags }) => flags.undecided > 0),
      unpaired: loneSources(sources),
      awaited: distillates.filter(({ isWaiting }) => isWaiting).map(({ label }) => label),
      failedQuotes: distillates.reduce((sum, { failedQuotes }) => sum + failedQuotes, 0),
      gaps: chapters.reduce((sum, { gaps }) => sum + gaps, 0),
    };
  },
});
