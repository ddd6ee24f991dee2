import { WRITTEN_SECTIONS, type SectionRole, type WrittenSection } from "./distillate";
import { markerLength, type Line } from "./lines";

export interface Heading {
  title: string;
  level: number;
  role: SectionRole;
  /** Its first line's place in the list of lines, and the place after its last. */
  at: number;
  bodyAt: number;
}

const BOLD_LEVEL = 7;

/** Matched against a title's letters alone, without its number or any remark after it. */
const SPELLINGS: Record<WrittenSection, RegExp> = {
  Metadata: /^(?:source)?metadata$/,
  "Problem and context": /^problem(?:and)?context$/,
  Scope: /^scope$/,
  Findings: /^(?:key|main)?findings?$/,
  "Normative statements": /^normativestatements?$/,
  "Critical assessment": /^criticalassessments?$/,
  "Relation to the seed": /^relation(?:ship)?s?(?:to|with)(?:the)?seed(?:claims?)?$/,
  Leads: /^leads?$/,
};

function lettersOf(text: string): string {
  const lowered = text.normalize("NFKC").toLowerCase();
  return lowered.replace(/[^\p{L}\p{N}]/gu, "") || lowered.trim();
}

function roleOf(title: string, bankHeading: string): SectionRole {
  if (/^unchecked(?:quotes)?$/.test(lettersOf(title))) return "unchecked";
  if (lettersOf(title).includes(lettersOf(bankHeading))) return "bank";
  const unnumbered = title.replace(/^[*_\s]*(?:section\s*)?(?:\(?\d[\d.]*|[ivx]+(?=[.)]))\W*/i, "");
  const name = lettersOf(unnumbered.split(/[(:—–]| - /)[0] ?? "");
  return WRITTEN_SECTIONS.find((section) => SPELLINGS[section].test(name)) ?? "extra";
}

/** A fence that never closes hides nothing, or one stray fence would switch off every check. */
function fencedLines(lines: readonly Line[]): Set<Line> {
  const fenced = new Set<Line>();
  let open: { at: number; fence: string } | null = null;
  for (const [at, line] of lines.entries()) {
    const [, fence, info] = /^\s*(`{3,}|~{3,})([^`]*)$/.exec(line.text) ?? [];
    if (fence === undefined) continue;
    if (open === null) {
      open = { at, fence };
    } else if (fence.startsWith(open.fence) && !info?.trim()) {
      for (const inside of lines.slice(open.at, at)) fenced.add(inside);
      open = null;
    }
  }
  return fenced;
}

interface HeadingForm extends Pick<Heading, "title" | "level"> {
  lineCount: number;
  /** "##Leads" is a slip and "#leaves" a tag, so only a name that we know makes it a heading. */
  isDoubtful?: boolean;
}

function hashHeading({ text }: Line, previous: Line | undefined): HeadingForm | null {
  const [, indent, hashes, rest = ""] = /^( {0,3})(#{1,6})(?=[\s\p{L}])(.*)$/su.exec(text) ?? [];
  // An indented "#" straight after other text is a wrapped line, and must not end the bank.
  if (hashes === undefined || (indent && previous?.text.trim())) return null;
  const title = rest.trim().replace(/\s#+$/, "").trim();
  return { title, level: hashes.length, lineCount: 1, isDoubtful: !/^\s/.test(rest) };
}

function informalHeading({ text }: Line, next: Line | undefined): HeadingForm | null {
  const bold = /^(?:\d+\.\s+)?(\*\*|__)([^*_"“]+)\1:?$/.exec(text.trimEnd());
  if (bold?.[2]) return { title: bold[2].trim(), level: BOLD_LEVEL, lineCount: 1 };
  const underline = /^(={3,}|-{3,})\s*$/.exec(next?.text ?? "");
  const isPlain = /^[\p{L}\p{N}][^|"“]*$/u.test(text);
  if (!underline || !isPlain || (markerLength(text) > 0 && text.length > 40)) return null;
  return { title: text.trim(), level: underline[0].startsWith("=") ? 1 : 2, lineCount: 2 };
}

/** Bold and underlined lines count only in a file whose bank has no `#` heading. */
export function findHeadings(lines: readonly Line[], bankHeading: string): Heading[] {
  const fenced = fencedLines(lines);
  const collect = (read: (line: Line, at: number) => HeadingForm | null): Heading[] =>
    lines.flatMap((line, at) => {
      const form = fenced.has(line) ? null : read(line, at);
      if (!form) return [];
      const title = form.title.replace(/^(\*\*|__)(.+)\1$/, "$2");
      const role = roleOf(title, bankHeading);
      if (form.isDoubtful && role === "extra") return [];
      return [{ title, level: form.level, role, at, bodyAt: at + form.lineCount }];
    });

  const headings = collect((line, at) => hashHeading(line, lines[at - 1]));
  if (headings.some(({ role }) => role === "bank")) return headings;
  return collect(
    (line, at) => hashHeading(line, lines[at - 1]) ?? informalHeading(line, lines[at + 1]),
  );
}
