import { z } from "zod";
import { getChapter } from "@/lib/features/chapters/views/get-chapter";
import { listChapters } from "@/lib/features/chapters/views/list-chapters";
import { exportChangeLog } from "@/lib/features/exports/export-change-log";
import { exportChapter } from "@/lib/features/exports/export-chapter";
import { exportClaimRecords } from "@/lib/features/exports/export-claim-records";
import { pathsOf } from "@/lib/features/projects/paths";
import { moment } from "@/lib/platform/newest-first";
import { cursor, listOf, pageAt } from "../cursor";
import { fileOperation, operation } from "../operation";
import { chapter, chapterSummary, presentChapter, presentChapterSummary } from "../shapes/chapters";
import { recordId } from "../shapes/common";
import { named } from "../shapes/named";

const list = operation({
  name: "list_chapters",
  method: "GET",
  path: "/chapters",
  permission: "read",
  effect: "none",
  summary: "List the chapters",
  description: "The project’s chapters, the newest first.",
  input: z.strictObject({ cursor }),
  output: named("ChapterList", listOf(chapterSummary)),
  run: ({ use }, input) =>
    pageAt(input.cursor, {
      list: "chapters",
      place: moment,
      read: (before) => use(listChapters, { page: 1, before }),
      placeOf: ({ createdAt, id }) => ({ createdAt, id }),
      present: presentChapterSummary,
    }),
});

const read = operation({
  name: "get_chapter",
  method: "GET",
  path: "/chapters/{chapter_id}",
  permission: "read",
  effect: "none",
  summary: "Read a chapter’s gates",
  description:
    "What is left to do before a lead can close Layer 1, and before an expert can sign off.",
  input: z.strictObject({ chapter_id: recordId }),
  output: chapter,
  async run({ use, urlOf, bearer }, { chapter_id: chapterId }) {
    const url = urlOf(pathsOf(bearer.member.projectId).chapter(chapterId));
    return presentChapter(await use(getChapter, { chapterId }), url);
  },
});

const exported = fileOperation({
  name: "export_chapter",
  path: "/chapters/{chapter_id}/export",
  summary: "Export a chapter",
  description:
    "The text with its corrections, as `markdown` or `word`; or JSON of its `claims`, the expert’s verdicts as `flags`, a passage for each of the `citations`, or the `changes`.",
  input: z.strictObject({
    chapter_id: recordId,
    what: z
      .enum(["markdown", "word", "claims", "flags", "citations", "changes"])
      .default("markdown"),
  }),
  run({ use }, { chapter_id: chapterId, what }) {
    if (what === "markdown") return use(exportChapter, { chapterId, format: "md" });
    if (what === "word") return use(exportChapter, { chapterId, format: "docx" });
    if (what === "changes") return use(exportChangeLog, { chapterId, format: "json" });
    return use(exportClaimRecords, { chapterId, file: what });
  },
});

export const CHAPTERS = [list, read, exported];
