import { splitFrontMatter } from "@/lib/documents/front-matter";
import { sentenceCase } from "@/lib/formats/sentence-case";
import type { Section, SectionRole } from "./distillate";
import { findHeadings, type Heading } from "./headings";
import { splitLines, type Line } from "./lines";

export interface OutlineSection extends Section {
  level: number;
  /** The lines under the heading. */
  lines: Line[];
  /** Where its last words end. */
  end: number;
}

export interface Outline {
  frontMatter: Record<string, string> | null;
  frontMatterError: string | null;
  sections: OutlineSection[];
}

/** A model's answer is often saved with the code fence that it came in. */
function withoutWrapper(lines: Line[]): Line[] {
  const first = lines.findIndex(({ text }) => text.trim() !== "");
  const last = lines.findLastIndex(({ text }) => text.trim() !== "");
  const opens = /^`{3,}\s*(?:markdown|md)?$/i.test(lines[first]?.text.trim() ?? "");
  const closes = /^`{3,}$/.test(lines[last]?.text.trim() ?? "");
  return opens && closes && first < last ? lines.slice(first + 1, last) : lines;
}

/** "# Distillate and quote bank" above the nine sections is a title, not a bank. */
function withTitleAsExtra([first, ...rest]: Heading[]): Heading[] {
  if (!first) return [];
  const isAboveAll = rest.every(({ level }) => level > first.level);
  const roles = new Set(rest.map(({ role }) => role));
  const isTitle = isAboveAll && roles.has("bank") && roles.has("Findings");
  return [isTitle ? { ...first, role: "extra" } : first, ...rest];
}

/** The headings that start a section, as opposed to the subheadings inside one. */
function sectionHeadings(headings: Heading[]): Heading[] {
  const starts: Heading[] = [];
  const seen = new Set<SectionRole>(["extra"]);
  for (const heading of withTitleAsExtra(headings)) {
    const open = starts.at(-1);
    const isNested = open !== undefined && heading.level > open.level;
    // No subheading ends a bank, whatever it is called: the quotes under it would go unchecked.
    const standsAlone =
      heading.role === "bank" || (open?.role !== "bank" && !seen.has(heading.role));
    const isUnderTitle = starts.length === 1 && open?.role === "extra";
    if (isNested && !standsAlone && !isUnderTitle) continue;
    // A bank nested in a bank adds nothing, and its level must not end the outer one early.
    if (isNested && open.role === "bank") continue;
    starts.push(heading);
    seen.add(heading.role);
  }
  return starts;
}

export function readOutline(text: string, bankHeading: string): Outline {
  const allLines = withoutWrapper(splitLines(text));
  const offset = allLines[0]?.start ?? 0;
  const { fields, bodyStart, error } = splitFrontMatter(text.slice(offset));
  const lines = allLines.filter(({ start }) => start >= offset + bodyStart);

  const starts = sectionHeadings(findHeadings(lines, bankHeading));
  const sections = starts.map(({ title, level, role, at, bodyAt }, place): OutlineSection => {
    const own = lines.slice(at, starts[place + 1]?.at);
    const bodyLines = own.slice(bodyAt - at);
    const body = bodyLines.map((line) => line.text).join("\n");
    return {
      title,
      level,
      role,
      line: own[0]?.number ?? 1,
      body: body.replace(/^\s*\n/, "").trimEnd(),
      lines: bodyLines,
      end: own.findLast((line) => line.text.trim() !== "")?.end ?? text.length,
    };
  });
  return { frontMatter: fields, frontMatterError: error && sentenceCase(error), sections };
}

export function sectionsWithRole({ sections }: Outline, role: SectionRole): OutlineSection[] {
  return sections.filter((section) => section.role === role);
}
