import { z } from "zod";
import { allCategories } from "@/lib/checks/chapter/manual-pass";
import { DEFAULT_CHAPTER_RULES, type ChapterRules } from "@/lib/checks/chapter/rules";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";
import { canonicalJson } from "@/lib/text/hash";
import { asOneLine } from "@/lib/text/one-line";
import { requestRefresh } from "./refresh";
import { projectUseCase } from "./use-case";

const THRESHOLD_RANGE = "The threshold takes a whole number from 0 to 100.";

const category = z.object({
  name: z
    .string()
    .overwrite(asOneLine)
    .min(1, "Give each category a name.")
    .max(60, "Keep a category’s name under 60 characters."),
  words: z
    .array(z.string().trim().min(1).max(100, "Keep each word under 100 characters."))
    .min(1, "Give each category the words that put a claim in it.")
    .max(100, "A category has at most 100 words."),
});

const categories = z
  .array(category)
  .max(20, "A project adds at most 20 categories.")
  .refine((added) => {
    const names = allCategories(added).map(({ name }) => name.toLowerCase());
    return new Set(names).size === names.length;
  }, "Two categories have the same name.");

export function parseChapterRules(json: string): ChapterRules {
  return { ...DEFAULT_CHAPTER_RULES, ...(JSON.parse(json) as Partial<ChapterRules>) };
}

export async function projectChapterRules(
  db: Transaction,
  projectId: string,
): Promise<ChapterRules> {
  const project = await selectRow(db, "Project", { id: projectId }, ["chapterRules"]);
  return parseChapterRules(found(project, "project").chapterRules);
}

/** Changes only what it is given. */
export const updateChapterRules = projectUseCase({
  permission: "setRules",
  input: z.object({
    supportThreshold: z
      .int(THRESHOLD_RANGE)
      .min(0, THRESHOLD_RANGE)
      .max(100, THRESHOLD_RANGE)
      .optional(),
    categories: categories.optional(),
  }),
  run: (context, changes): Promise<void> =>
    context.write(async (write) => {
      const from = await projectChapterRules(write.tx, write.projectId);
      const to = {
        supportThreshold: changes.supportThreshold ?? from.supportThreshold,
        categories: changes.categories ?? from.categories,
      };
      if (canonicalJson(from) === canonicalJson(to)) return;
      const data = { chapterRules: JSON.stringify(to) };
      await write.tx.project.update({ where: { id: write.projectId }, data });
      await write.record({ type: "project.chapter-rules-changed", payload: { from, to } });
      await requestRefresh(write);
    }),
});
