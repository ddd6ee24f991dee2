import { DEFAULT_SUPPORT_THRESHOLD } from "@/lib/checks/support/assessment";

export interface AddedCategory {
  name: string;
  /** A claim that holds any of these joins the category. */
  words: string[];
}

export interface ChapterRules {
  /** Whole percent. A claim whose support is below it is flagged. */
  supportThreshold: number;
  /** For the manual pass, beside the built-in ones. */
  categories: AddedCategory[];
}

export const DEFAULT_CHAPTER_RULES: ChapterRules = {
  supportThreshold: DEFAULT_SUPPORT_THRESHOLD,
  categories: [],
};
