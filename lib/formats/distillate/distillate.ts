import type { Span } from "@/lib/text/span";

/** The eight sections before the quote bank, whose own heading is a project's rule. */
export const WRITTEN_SECTIONS = [
  "Metadata",
  "Problem and context",
  "Scope",
  "Findings",
  "Normative statements",
  "Critical assessment",
  "Relation to the seed",
  "Leads",
] as const;

export type WrittenSection = (typeof WRITTEN_SECTIONS)[number];

export type SectionRole = WrittenSection | "bank" | "unchecked" | "extra";

/** Where a quote stands in its distillate. */
export interface QuotePlace {
  origin: "bank" | "finding";
  /** From 1, among the quotes of the same origin. */
  number: number;
}

export interface Section {
  title: string;
  /** The heading's line, from 1. */
  line: number;
  /** Markdown, with its subheadings. */
  body: string;
  role: SectionRole;
}

export interface BankLine {
  number: number;
  line: number;
  /** The quote on one line; or all that follows the bullet, when it cannot be read. */
  text: string;
  locator: string;
  /** Its whole lines, bullet included. */
  span: Span;
  /** All that follows the bullet. */
  contentSpan: Span;
  /** Null when the line cannot be read. */
  parts: { text: Span; locator: Span } | null;
}

export interface FindingQuote {
  line: number;
  text: string;
  /** The words alone. */
  span: Span;
  /** The words with their quotation marks. */
  markedSpan: Span;
}

/** Each as written, or null where the finding gives none. */
export interface FindingFacts {
  /** The figure that the finding reports. */
  figure: string | null;
  unit: string | null;
  denominator: string | null;
  date: string | null;
  label: string | null;
  population: string | null;
}

export interface Finding extends FindingFacts {
  /** Its place among the findings, from 1. */
  number: number;
  line: number;
  /** The whole bullet on one line. */
  text: string;
  span: Span;
  quotes: FindingQuote[];
}

/** A normative statement. */
export interface Rule {
  line: number;
  text: string;
  binds: string | null;
  status: string | null;
}

export interface Statement {
  line: number;
  text: string;
}

/** Plain JSON. Spans are UTF-16 offsets into the distillate's own text. */
export interface Distillate {
  frontMatter: Record<string, string> | null;
  frontMatterError: string | null;
  sourceId: string | null;
  date: string | null;
  sections: Section[];
  findings: Finding[];
  rules: Rule[];
  /** The bullets under "Relation to the seed", or all of its prose as one. */
  relations: Statement[];
  leads: Statement[];
  bank: BankLine[];
  /** Lines of prose in the bank that look like a quote, yet are not read as one. */
  strayQuoteLines: number[];
}

/** Opens the line of a draft's metadata that names its model. */
export const DRAFTED_BY = "Drafted by a model:";
