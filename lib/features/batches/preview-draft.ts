// The checks on a draft that is not uploaded yet. Nothing is stored. They run in the lane of jobs,
// so that a busy agent never holds up a reviewer's repair.
import { z } from "zod";
import type { JudgedDistillate } from "@/lib/checks/distillate/judge";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { labelledSource, type WorkingVersion } from "@/lib/features/sources/find-source-by-label";
import { openReading } from "@/lib/features/sources/open-reading";
import { workOnReading } from "@/lib/features/sources/readings";
import { FOR_JOB } from "@/lib/platform/workers/run-in-worker";
import { checkText } from "./check-text";
import { distillateText } from "./edit-distillate";

export const previewQuote = projectUseCase({
  permission: "read",
  input: z.object({ readingId: id, text: z.string(), locator: z.string().default("") }),
  async run(context, { readingId, text, locator }): Promise<QuoteResult> {
    await openReading(context, readingId);
    const rules = await projectRules(context.db, context.projectId);
    return workOnReading(FOR_JOB, readingId, "checkQuote", { text, locator }, rules);
  },
});

export interface DraftPreview extends JudgedDistillate {
  /** Of the source that its front matter names. */
  version: WorkingVersion | null;
}

export const previewDraft = projectUseCase({
  permission: "read",
  input: z.object({ text: distillateText }),
  async run(context, { text }): Promise<DraftPreview> {
    const rules = await projectRules(context.db, context.projectId);
    const alone = await checkText(text, null, rules, FOR_JOB);
    const source = alone.sourceId === null ? null : await labelledSource(context, alone.sourceId);
    const version = source?.version ?? null;
    const checked = version ? await checkText(text, version.readingId, rules, FOR_JOB) : alone;
    return { ...checked, version };
  },
});
