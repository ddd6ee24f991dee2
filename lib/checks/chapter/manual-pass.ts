// The browser imports this too.
import { BUILT_IN_CATEGORIES, categoriesOf } from "./categories";
import type { AddedCategory } from "./rules";

export interface Category {
  key: string;
  name: string;
  hint: string;
}

/** Sorting by wording misses things, so a claim that fits nowhere is still read. */
const OTHER: Category = {
  key: "other",
  name: "Other claims",
  hint: "Check that each says no more than its source, and that its conclusion follows.",
};

/** The key holds the name, so the record can name a category that the project has since removed. */
const ADDED = "added:";

export function categoryName(key: string): string {
  const builtIn = [...BUILT_IN_CATEGORIES, OTHER].find((category) => category.key === key);
  return builtIn?.name ?? key.slice(ADDED.length);
}

/** In the order in which a lead takes them. */
export function allCategories(added: AddedCategory[]): Category[] {
  const own = added.map(({ name, words }): Category => {
    return { key: ADDED + name, name, hint: `These claims mention ${words.join(", ")}.` };
  });
  return [...BUILT_IN_CATEGORIES, ...own, OTHER];
}

/** The keys of a claim's categories, of which there is always at least one. */
export function sortIntoCategories(claim: string, added: AddedCategory[]): string[] {
  const own = added.map(({ name, words }) => ({ key: ADDED + name, words }));
  const keys = categoriesOf(claim, own);
  return keys.length > 0 ? keys : [OTHER.key];
}
