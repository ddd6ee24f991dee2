import { readBank } from "./bank";
import type { Distillate, SectionRole, Statement } from "./distillate";
import { readFindings } from "./findings";
import { readItems, saysThereIsNothing, type Item } from "./items";
import { readOutline, sectionsWithRole } from "./outline";
import { readRules } from "./rules";

export type { Distillate } from "./distillate";

/** `source_id`, `sourceId` and `Source ID` are one field. */
export function frontMatterField(
  fields: Record<string, string> | null,
  name: string,
): string | null {
  const lettersOf = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, "");
  const entry = Object.entries(fields ?? {}).find(([key]) => lettersOf(key) === lettersOf(name));
  return entry?.[1].trim() || null;
}

function bulletsOf(items: Item[]): Statement[] {
  return items
    .filter((item) => item.isBullet && !saysThereIsNothing(item))
    .map(({ line, text }) => ({ line, text }));
}

function relationsOf(items: Item[]): Statement[] {
  const [first] = items;
  if (!first || items.some(({ isBullet }) => isBullet)) return bulletsOf(items);
  return [{ line: first.line, text: items.map(({ text }) => text).join(" ") }];
}

/** Never throws: whatever is missing or unreadable is for the check to report. */
export function parseDistillate(text: string, bankHeading: string): Distillate {
  const outline = readOutline(text, bankHeading);
  const { frontMatter, frontMatterError } = outline;
  const itemsIn = (role: SectionRole): Item[] => readItems(text, sectionsWithRole(outline, role));
  const { lines: bank, strayQuoteLines } = readBank(text, outline);
  return {
    frontMatter,
    frontMatterError,
    sourceId: frontMatterField(frontMatter, "source_id"),
    date: frontMatterField(frontMatter, "date"),
    sections: outline.sections.map(({ title, line, body, role }) => ({ title, line, body, role })),
    findings: readFindings(text, itemsIn("Findings"), bank),
    rules: readRules(itemsIn("Normative statements")),
    relations: relationsOf(itemsIn("Relation to the seed")),
    leads: bulletsOf(itemsIn("Leads")),
    bank,
    strayQuoteLines,
  };
}
