import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { leadsToObjectives, type Part } from "./headings";
import type { Markup } from "./markup";
import {
  isEntry,
  looksLikeTitle,
  type Paragraph,
  paragraphsOf,
  partsOfHeadings,
} from "./paragraphs";
import { markQuizzes } from "./quizzes";

/**
 * What a block is to its chapter. Claims come from "prose", and from an "exercise" only where
 * it cites something.
 */
export type Role = "prose" | "exercise" | "objective" | "reference" | "other";

const PRACTICE =
  /^(?:(?:I|We|You) do|Try (?:it|this)(?: yourself)?|Your turn|Exercise|Activity|Practice|Task|Scenario|Hint|Reflect(?:ion)?|Discuss(?:ion)?)(?: [\d.]+)?(?: \([^()]*\))? ?[:–—]/i;
const CAPTION = /^(?:Figure|Fig\.|Table|Listing|Photo|Image) \d[\d.-]*[.:]/;
const LABELLED = /^(?:(?:[CET]?LO|OBJ|Objective|Outcome)[ -]?\d|\d+(?:\.\d+\s|[.)]\s)|[-*–] )/i;
/** An entry of a reference list that has no heading: "[SRC-001]: Title". */
const HEADLESS_ENTRY = /^\[[^\s\]]*\d\]:/;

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
    const { text, isItem, opens } = paragraph;
    if (!isItem) this.isInPractice = PRACTICE.test(text);
    if (opens !== null) {
      this.open(opens);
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
    if ((this.part === "references" && isEntry(paragraph)) || HEADLESS_ENTRY.test(text))
      return "reference";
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
  const paragraphs = paragraphsOf(document);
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
