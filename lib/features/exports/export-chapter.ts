import { z } from "zod";
import {
  findChapter,
  knownSourceIds,
  latestText,
  markdownOf,
} from "@/lib/features/chapters/chapter";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Download } from "@/lib/platform/download";
import { readFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { InputError } from "@/lib/text/input-error";
import { editsOf } from "./chapter-edits";
import { safeFileName } from "./file-text";

/** The chapter with its corrections: as Markdown, or as the drafter's Word file with tracked changes. */
export const exportChapter = projectUseCase({
  permission: "export",
  input: z.object({ chapterId: id, format: z.enum(["md", "docx"]) }),
  async run({ db, projectId }, { chapterId, format }): Promise<Download> {
    const { readingId, readFrom } = await findChapter(db, projectId, chapterId);
    const version = await latestText(db, chapterId);
    if (!version || readingId === null) {
      throw new Refusal(
        "conflict",
        "This chapter is only a list of claims. Upload its text first.",
      );
    }
    if (readFrom === null) {
      throw new Refusal("conflict", "The chapter is still being read. Try again in a moment.");
    }
    const edits = editsOf(await db.claim.findMany({ where: { chapterId } }), readingId);
    const document = await loadDocument(readingId);
    const knownIds = await knownSourceIds(db, projectId);
    const fileName = `${safeFileName(version.fileName.replace(/\.\w+$/, ""))}.corrected.${format}`;
    if (format === "md") {
      const markdown = await markdownOf(version);
      return {
        fileName,
        content: await runInWorker(
          FOR_REVIEWER,
          "reviseMarkdown",
          markdown,
          document,
          edits,
          knownIds,
        ),
      };
    }

    if (!/\.doc[xm]$/i.test(version.fileName)) {
      throw new Refusal(
        "invalid",
        "This chapter did not come as a Word file. Export it as Markdown.",
      );
    }
    try {
      const original = await readFile(version.fileId);
      return {
        fileName,
        content: await runInWorker(
          FOR_REVIEWER,
          "reviseWord",
          original,
          document,
          edits,
          "Quotegate",
          knownIds,
        ),
      };
    } catch (error) {
      if (error instanceof InputError) throw new Refusal("conflict", error.message);
      throw error;
    }
  },
});
