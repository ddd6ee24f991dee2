import {
  DRAFTED_BY,
  WRITTEN_SECTIONS,
  type WrittenSection,
} from "@/lib/formats/distillate/distillate";
import { markedPhrases } from "@/lib/formats/distillate/marked-phrases";
import { applySplices } from "@/lib/formats/distillate/splice";
import { escapeInline, escapeMarkdown } from "@/lib/formats/escape-markdown";
import { itemAt } from "@/lib/text/item-at";
import { squeezeSpaces } from "@/lib/text/words";
import type { Brief } from "./brief";
import { MOST_LEADS, type Overview, QUOTED_LISTS } from "./reply";
import type { SourceNotes } from "./source-notes";
import type { VerifiedQuote } from "./verify-quote";

/** The checks take what follows an opened comment for empty, even when it is escaped. */
const MARKS = /["“”„«»「」『』`]|<!--/g;

const FINDING_FIELDS = ["label", "number", "unit", "denominator", "population", "date"] as const;

function withoutQuotationMarks(text: string): string {
  const phrases = markedPhrases(text);
  if (phrases.length === 0) return text;
  const bare = phrases.map(({ span, markedSpan }) => ({
    span: markedSpan,
    text: text.slice(...span),
  }));
  return withoutQuotationMarks(applySplices(text, bare));
}

/** A model's own words: one line, with no markup, and no marks that would pass them off as a quote. */
function prose(text: string): string {
  return escapeMarkdown(withoutQuotationMarks(squeezeSpaces(text.replace(MARKS, ""))).trim());
}

/** Words from a file's details or from a person. */
function given(text: string): string {
  return escapeInline(squeezeSpaces(text));
}

function bullets(lines: string[], ifNone: string): string {
  return lines.length === 0 ? ifNone : [...new Set(lines)].map((line) => `- ${line}`).join("\n");
}

function findingLine({ quote, ...facts }: SourceNotes["findings"][number]): string {
  const fields = FINDING_FIELDS.flatMap((name) => {
    const value = prose(facts[name] ?? "");
    return value === "" ? [] : [`${name}: ${value}`];
  });
  return [...fields, `quote: "${quote.text}"`].join("; ");
}

function placeOf(quote: VerifiedQuote | null): string {
  return quote ? ` (${given(quote.locator)})` : "";
}

function ruleLine({ statement, binds, status, quote }: SourceNotes["rules"][number]): string {
  const bound = binds ? `; this binds ${prose(binds)}` : "";
  const standing = status ? ` Status: ${prose(status)}.` : "";
  return `${prose(statement).replace(/\.$/, "")}${bound}${placeOf(quote)}.${standing}`;
}

function relationLine(item: SourceNotes["relations"][number], { seedClaims }: Brief): string {
  if ("remark" in item) return prose(item.remark) + placeOf(item.quote);
  const claim = given(itemAt(seedClaims, item.seed_claim - 1));
  return `The source ${item.relation} seed claim ${item.seed_claim}${placeOf(item.quote)}: ${claim}`;
}

function metadataLines({ metadata, objective }: Brief, model: string): string[] {
  const { title, author, date, url, license } = metadata;
  const fields = { Title: title, Author: author, Date: date, Address: url, Licence: license };
  const known = Object.entries({ ...fields, Objective: objective }).flatMap(([name, value]) =>
    value ? [`${name}: ${given(value)}`] : [],
  );
  return [...known, `${DRAFTED_BY} ${given(model)}`];
}

function writtenSections(
  brief: Brief,
  notes: SourceNotes,
  model: string,
): Record<WrittenSection, string> {
  const { overviews } = notes;
  const paragraphs = (field: Exclude<keyof Overview, "leads">): string =>
    [...new Set(overviews.map((overview) => prose(overview[field])))].join("\n\n");
  const leads = overviews.flatMap((overview) => overview.leads).slice(0, MOST_LEADS);
  const noRelation =
    brief.seedClaims.length === 0
      ? "There are no seed claims."
      : "The source touches no seed claim.";
  return {
    Metadata: bullets(metadataLines(brief, model), ""),
    "Problem and context": paragraphs("problem_and_context"),
    Scope: [paragraphs("scope"), ...notes.unread.map(given)].join("\n\n"),
    Findings: bullets(notes.findings.map(findingLine), "None."),
    "Normative statements": bullets(notes.rules.map(ruleLine), "None."),
    "Critical assessment": paragraphs("critical_assessment"),
    "Relation to the seed": bullets(
      notes.relations.map((item) => relationLine(item, brief)),
      noRelation,
    ),
    Leads: bullets(leads.map(prose), "None."),
  };
}

/** Every quote of the notes, once, in the source's order. */
export function bankLines(notes: SourceNotes): string[] {
  const quotes = QUOTED_LISTS.flatMap((list) => notes[list].flatMap(({ quote }) => quote ?? []));
  quotes.sort((one, other) => one.start - other.start);
  return [...new Set(quotes.map(({ text, locator }) => `"${text}" | ${locator}`))];
}

export function writeDistillate(brief: Brief, notes: SourceNotes, model: string): string {
  const bodies = writtenSections(brief, notes, model);
  const frontMatter = [`source_id: ${JSON.stringify(brief.sourceId)}`, `date: "${brief.date}"`];
  const blocks = [
    ["---", ...frontMatter, "---"].join("\n"),
    ...WRITTEN_SECTIONS.flatMap((name) => [`## ${name}`, bodies[name]]),
    `## ${brief.rules.bankHeading}`,
    bullets(bankLines(notes), ""),
  ];
  return `${blocks.join("\n\n")}\n`;
}
