import { z } from "zod";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import type { ChapterRow } from "@/lib/features/chapters/views/list-chapters";
import { snakeCase } from "@/lib/text/snake-case";
import { pageUrl, presentRequirement, requirement } from "./common";
import { named } from "./named";

export const chapterSummary = named(
  "ChapterSummary",
  z.object({
    id: z.string(),
    title: z.string(),
    stage: z
      .enum(["layer1", "layer2", "signed_off"])
      .describe("In Layer 1 it is with the lead, and in Layer 2 with the expert."),
    claims: z.int(),
    open_flags: z.int(),
  }),
);

export function presentChapterSummary(row: ChapterRow): z.output<typeof chapterSummary> {
  const { id, title, stage, claims, open } = row;
  return { id, title, stage: snakeCase(stage), claims, open_flags: open };
}

export const chapter = named(
  "Chapter",
  chapterSummary.extend({
    url: pageUrl,
    is_checking: z.boolean().describe("Checks are running that may change this answer."),
    layer1_gate: z.array(requirement),
    sign_off_gate: z.array(requirement),
  }),
);

export type Chapter = z.output<typeof chapter>;

export function presentChapter(view: ChapterView, url: string): Chapter {
  return {
    ...presentChapterSummary(view),
    url,
    is_checking: view.checking === "running",
    layer1_gate: view.layer1.map(presentRequirement),
    sign_off_gate: view.signOff.map(presentRequirement),
  };
}
