import { z } from "zod";
import { findChapter } from "@/lib/features/chapters/chapter";
import {
  chapterFileStem,
  correctedMarkdown,
  correctionsOf,
} from "@/lib/features/chapters/corrected-text";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Download } from "@/lib/platform/download";
import { readFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { InputError } from "@/lib/text/input-error";
import { safeFileName } from "@/lib/formats/file-text";

/** The chapter with its corrections: as Markdown, or as the drafter's Word file with tracked changes. */
export const exportChapter = projectUseCase({
  permission: "export",
  input: z.object({ chapterId: id, format: z.enum(["md", "docx"]) }),
  async run({ db, projectId }, { chapterId, format }): Promise<Download> {
    const chapter = await findChapter(db, projectId, chapterId);
    const corrections = await correctionsOf(db, chapter);
    if (!corrections) {
      throw new Refusal(
        "conflict",
        "This chapter is only a list of claims. Upload its text first.",
      );
    }
    if (chapter.readFrom === null) {
      throw new Refusal("conflict", "The chapter is still being read. Try again in a moment.");
    }
    const { version, readingId, edits, knownIds } = corrections;
    const fileName = `${safeFileName(chapterFileStem(version))}.corrected.${format}`;
    if (format === "md") return { fileName, content: await correctedMarkdown(corrections) };

    if (!/\.doc[xm]$/i.test(version.fileName)) {
      throw new Refusal(
        "invalid",
        "This chapter did not come as a Word file. Export it as Markdown.",
      );
    }
    try {
      const original = await readFile(version.fileId);
      const document = await loadDocument(readingId);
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
