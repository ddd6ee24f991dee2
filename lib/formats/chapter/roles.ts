import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { countWords } from "@/lib/text/words";
import { leadsToObjectives, type Part, partOpenedBy } from "./headings";
import type { Markup } from "./markup";
import { markQuizzes } from "./quizzes";

/**
 * What a block is to its chapter. Claims come from "prose", and from an "exercise" only where
 * it cites something.
 */
export type Role = "prose" | "exercise" | "objective" | "reference" | "other";

/** Typed by hand, so that it makes no list. */
export const TYPED_BULLET = /[•·▪◦●‣]/;

const PRACTICE =
  /^(?:(?:I|We|You) do|Try (?:it|this)(?: yourself)?|Your turn|Exercise|Activity|Practice|Task|Scenario|Hint|Reflect(?:ion)?|Discuss(?:ion)?)(?: [\d.]+)?(?: \([^()]*\))? ?[:–—]/i;
const CAPTION = /^(?:Figure|Fig\.|Table|Listing|Photo|Image) \d[\d.-]*[.:]/;
const LABELLED = /^(?:(?:[CET]?LO|OBJ|Objective|Outcome)[ -]?\d|\d+(?:\.\d+\s|[.)]\s)|[-*–] )/i;
const ENTRY = /^\[?[\p{L}-]*\d|https?:\/\/|\b(?:19|20)\d\d\b/u;
/** An entry of a reference list that has no heading: "[SRC-001]: Title". */
const HEADLESS_ENTRY = /^\[[^\s\]]*\d\]:/;
const HAS_A_VERB = /\b(?:is|are|was|were|has|have|can|must|will)\b/;
const MOST_WORDS_IN_A_TITLE = 9;

interface Paragraph {
  block: Block;
  text: string;
  isItem: boolean;
}

/** The part that each heading opens or lies in. A title names the subject, whatever it says. */
function partsOfHeadings(paragraphs: Paragraph[]): Map<number, Part | null> {
  const parts = new Map<number, Part | null>();
  for (const [index, { block, text }] of paragraphs.entries()) {
    if (block.kind !== "heading") continue;
    const own = partOpenedBy(text);
    const isTitle = index === 0 && own !== "objectives";
    const outer = parts.get(block.heading ?? -1) ?? null;
    parts.set(index, isTitle ? null : (own ?? (outer === "objectives" ? null : outer)));
  }
  return parts;
}

/** Many Word files have a plain line where a heading would be. */
function looksLikeTitle({ block, text, isItem }: Paragraph): boolean {
  const isOpenEnded = /^[^[]*[\p{L}\p{N}]$/u.test(text) && !HAS_A_VERB.test(text);
  return (
    block.kind === "paragraph" &&
    !isItem &&
    isOpenEnded &&
    countWords(text) <= MOST_WORDS_IN_A_TITLE
  );
}

/** Follows a chapter from part to part. It must be given the blocks in order. */
class Parts {
  private part: Part | null = null;
  /** What a heading opened. A plain line may open another part inside it. */
  private headed: Part | null = null;
  private hasListedObjectives = false;
  private isInPractice = false;

  openUnderHeading(part: Part | null): void {
    this.headed = part === "objectives" ? null : part;
    this.open(part);
  }

  roleOf(paragraph: Paragraph, next: Paragraph | undefined): Role {
    const { block, text, isItem } = paragraph;
    if (!isItem) this.isInPractice = PRACTICE.test(text);
    const isLabel = block.kind === "paragraph" && !isItem && !/[.!?]$|: \S/.test(text);
    const labelled = isLabel ? partOpenedBy(text) : null;
    if (labelled !== null) {
      this.open(labelled);
      return "other";
    }
    if (next?.isItem && !isItem && this.part !== "objectives" && leadsToObjectives(text)) {
      this.open("objectives");
      return "prose";
    }
    if (this.part === "objectives") {
      const role = this.roleAmongObjectives(paragraph, next);
      if (role !== null) return role;
      this.open(this.headed);
    }
    if (this.part !== "references" && !this.isInPractice && looksLikeTitle(paragraph) && next) {
      this.open(this.headed);
      return "exercise";
    }
    // A chapter on Git or on water may have "References" or "Sources" for its subject.
    const isEntry = block.kind !== "paragraph" || ENTRY.test(text) || !/[.!?\]]$/.test(text);
    if ((this.part === "references" && isEntry) || HEADLESS_ENTRY.test(text)) return "reference";
    if (this.part === "apparatus") return "other";
    return this.part === "quiz" || this.isInPractice || CAPTION.test(text) ? "exercise" : "prose";
  }

  private open(part: Part | null): void {
    this.part = part;
    this.hasListedObjectives = false;
    this.isInPractice = false;
  }

  /** Null where the objectives are over, though no heading says so. */
  private roleAmongObjectives(paragraph: Paragraph, next: Paragraph | undefined): Role | null {
    const { block, text, isItem } = paragraph;
    if (isItem || block.kind === "table-row" || LABELLED.test(text)) {
      this.hasListedObjectives = true;
      return "objective";
    }
    const leadsIn = /[:：]$/.test(text) || next?.isItem === true;
    if (this.hasListedObjectives) return null;
    if (leadsIn) return "other";
    return /[.!?] \p{Lu}|\]\.?$/u.test(text) ? null : "objective";
  }
}

/** One role for each block. */
export function rolesOf(document: Document, markup: Markup): Role[] {
  const paragraphs = document.blocks.map((block): Paragraph => {
    const text = blockText(document, block);
    return { block, text, isItem: block.item !== undefined || TYPED_BULLET.test(text.charAt(0)) };
  });
  const partOfHeading = partsOfHeadings(paragraphs);
  const parts = new Parts();
  const roles = document.blocks.map(({ kind }, index): Role => {
    if (kind === "heading") parts.openUnderHeading(partOfHeading.get(index) ?? null);
    const isAside = markup.headerRows.has(index) || markup.noteOfBlock.has(index);
    if (kind === "heading" || kind === "code" || isAside) return "other";
    return parts.roleOf(itemAt(paragraphs, index), paragraphs[index + 1]);
  });
  const texts = paragraphs.map(({ text }) => text);
  markQuizzes(document, texts, roles);
  return roles;
}
