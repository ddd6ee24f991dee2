// The files that the load benchmarks upload. The same seed gives the same files.
import { countWords } from "@/lib/text/words";
import { itemAt } from "@/lib/text/item-at";
import { distillateText, type BankQuote } from "@/tests/support/drafts";
import { makePdf, type Pen } from "@/tests/support/pdf";
import { altered } from "../draw-quotes";
import { generateBook } from "../generate-book";
import { Random } from "../random";

export type Files = Record<string, string | Uint8Array>;

const WORDS = { least: 12, most: 30 };
/** Of a generated book, for each sentence that is wanted of it. */
const CHARACTERS_A_SENTENCE = 400;
const SENTENCES_A_PARAGRAPH = 4;
const SENTENCES_A_PAGE = 20;
const WRAPPED_LINE = /\S.{0,89}(?= |$)/g;

/** Hands out sentences of made-up prose, each only once. */
export class Prose {
  readonly random: Random;
  private unused: string[] = [];

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  take(count: number): string[] {
    while (this.unused.length < count) {
      const length = Math.max(count, 2000) * CHARACTERS_A_SENTENCE;
      const book = generateBook(length, this.random).replace(/^Chapter \d+$/gm, "");
      const sentences = book.replace(/\s+/g, " ").match(/\p{Lu}[^.]*\./gu) ?? [];
      this.unused = this.unused.concat(sentences.filter(isQuotable));
    }
    return this.unused.splice(0, count);
  }
}

function isQuotable(sentence: string): boolean {
  const words = countWords(sentence);
  return words >= WORDS.least && words <= WORDS.most;
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export interface Drafting {
  quotes: number;
  /** How many of them are misquoted. */
  faults: number;
}

export interface Drafted {
  label: string;
  sentences: string[];
  files: Files;
}

/** Its quotes are spread evenly through the source, and so are the faults among them. */
function distillateOf(
  label: string,
  sentences: BankQuote[],
  { quotes, faults }: Drafting,
  random: Random,
): Files {
  const bank = Array.from({ length: quotes }, (_, at) => {
    const { text, locator } = itemAt(sentences, Math.floor((at * sentences.length) / quotes));
    const isFaulty = (at * faults) % quotes < faults && faults > 0;
    return { text: isFaulty ? altered(text, random) : text, locator };
  });
  return { [`${label}.distillate.md`]: distillateText(label, { quotes: bank }) };
}

/** A Markdown source of which half the sentences are quoted, with its distillate. */
export function markdownSource(prose: Prose, label: string, drafting: Drafting): Drafted {
  const sentences = prose.take(2 * drafting.quotes);
  const paragraphs = inGroups(sentences, SENTENCES_A_PARAGRAPH);
  const located = paragraphs.flatMap((paragraph, at) =>
    paragraph.map((text) => ({ text, locator: `Notes > paragraph ${at + 1}` })),
  );
  const text = ["# Notes", ...paragraphs.map((paragraph) => paragraph.join(" "))].join("\n\n");
  const distillate = distillateOf(label, located, drafting, prose.random);
  return { label, sentences, files: { [`sources/${label}.md`]: `${text}\n`, ...distillate } };
}

export function filesOf(sources: Drafted[]): Files {
  return Object.fromEntries(sources.flatMap(({ files }) => Object.entries(files)));
}

/** A source in pages, as a PDF or as the text that pdftotext makes of one, with its distillate. */
export async function pagedSource(
  prose: Prose,
  label: string,
  { pages, format, ...drafting }: Drafting & { pages: number; format: "pdf" | "txt" },
): Promise<Drafted> {
  const sentences = prose.take(pages * SENTENCES_A_PAGE);
  const inPages = inGroups(sentences, SENTENCES_A_PAGE);
  const located = inPages.flatMap((page, at) =>
    page.map((text) => ({ text, locator: `p. ${at + 1}` })),
  );
  const linesOfPages = inPages.map((page) =>
    inGroups(page, SENTENCES_A_PARAGRAPH).flatMap((paragraph) => {
      return [...(paragraph.join(" ").match(WRAPPED_LINE) ?? []), ""];
    }),
  );
  const content =
    format === "pdf"
      ? await makePdf(linesOfPages.map((lines) => (pen: Pen) => pen.lines(lines, 72, 72)))
      : linesOfPages.map((lines) => lines.join("\n")).join("\n\f");
  const distillate = distillateOf(label, located, drafting, prose.random);
  return { label, sentences, files: { [`sources/${label}.${format}`]: content, ...distillate } };
}

/** One claim in this many cites nothing, and one in `WEAK_EVERY` says what its source does not. */
const UNCITED_EVERY = 20;
const WEAK_EVERY = 6;

/** A chapter's text and its list of claims, which cite these sources in turn. */
export function chapterFiles(prose: Prose, title: string, size: number, cited: Drafted[]): Files {
  const claims = Array.from({ length: size }, (_, at) => {
    const { label, sentences } = itemAt(cited, at % cited.length);
    const supported = itemAt(sentences, Math.floor(at / cited.length));
    return {
      claim_id: `C${at + 1}`,
      text: at % WEAK_EVERY === 1 ? itemAt(prose.take(1), 0) : supported,
      source_id: at % UNCITED_EVERY === 0 ? "" : label,
    };
  });
  const paragraphs = inGroups(claims, SENTENCES_A_PARAGRAPH).map((paragraph) =>
    paragraph.map(({ text }) => text).join(" "),
  );
  const parts = [`# ${title}`, "## Learning Objectives", "- Read it.", "## Text", ...paragraphs];
  return { "chapter.md": `${parts.join("\n\n")}\n`, "claims.json": JSON.stringify(claims) };
}
