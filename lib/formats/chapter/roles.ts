import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { announcesLearning, type Part, partOpenedBy } from "./headings";
import type { Markup } from "./markup";

/**
 * What a block is to its chapter. Claims come from "prose", and from an "exercise" only where
 * it cites something.
 */
export type Role = "prose" | "exercise" | "objective" | "reference" | "other";

const OPTION = /^(?:\(?[A-Ha-h][.)]|\[[ xX]\]|[☐☑○◯])\s/;
const QUESTION = /^(?:Q(?:uestion)? ?\d*[.:)]|True or false\b|(?:Correct )?answer ?\d*:)/i;
const PRACTICE =
  /^(?:(?:I|We|You) do|Try (?:it|this)(?: yourself)?|Your turn|Exercise|Activity|Practice|Task|Reflect(?:ion)?|Discuss(?:ion)?)(?: [\d.]+)?(?: \([^()]*\))? ?[:–—]/i;
const CAPTION = /^(?:Figure|Fig\.|Table|Listing|Photo|Image) \d[\d.-]*[.:]/;
const LABELLED_OBJECTIVE = /^(?:(?:[CET]?LO|OBJ|Objective|Outcome)[ -]?\d|\d+\.\d+\s)/i;
const ENTRY = /^\[?[\p{L}-]*\d|https?:\/\/|\b(?:19|20)\d\d\b/u;
/** An entry of a reference list that has no heading: "[SRC-001] Title" or "[SRC-001]: Title". */
const HEADLESS_ENTRY = /^\[[^\s\]]*\d\]:/;

interface Section {
  part: Part | null;
  /** Its objectives have been listed, so that what follows is prose again. */
  isListed: boolean;
}

function isItem({ kind, item }: Block): boolean {
  return kind === "list-item" || item !== undefined;
}

/** The part that each heading opens or lies in. A title names the subject, whatever it says. */
function partsOfHeadings(document: Document): Map<number, Part | null> {
  const parts = new Map<number, Part | null>();
  for (const [index, block] of document.blocks.entries()) {
    if (block.kind !== "heading") continue;
    const own = partOpenedBy(blockText(document, block));
    const isTitle = index === 0 && own !== "objectives";
    const outer = parts.get(block.heading ?? -1) ?? null;
    parts.set(index, isTitle ? null : (own ?? (outer === "objectives" ? null : outer)));
  }
  return parts;
}

/** A question, followed by lettered options or by a list with an answer under it. */
function markQuizzes(document: Document, texts: string[], roles: Role[]): void {
  const { blocks } = document;
  const isOption = (at: number): boolean => OPTION.test(texts[at] ?? "");
  for (const [index, block] of blocks.entries()) {
    const text = texts[index] ?? "";
    if (roles[index] !== "prose" && roles[index] !== "exercise") continue;
    const holdsOptions = /\?\s*\n\s*\(?[Aa][.)]\s/.test(document.text.slice(...block.span));
    if (holdsOptions || QUESTION.test(text)) roles[index] = "other";
    if (roles[index] === "prose" && !/\?$|\bwhich of\b|_{3}/i.test(text)) continue;

    let end = index + 1;
    const isChoice = (at: number): boolean => {
      const next = blocks[at];
      return next !== undefined && isItem(next) && (next.level ?? 1) > (block.level ?? 0);
    };
    while (isOption(end) || isChoice(end)) end++;
    const options = texts.slice(index + 1, end);
    const hasAnswer = [...options, texts[end] ?? ""].some((words) =>
      /^(?:correct )?answer\b|\((?:in)?correct\)|\b(?:Inc|C)orrect[:.]|[✓✔✅]/i.test(words),
    );
    const isQuiz = isOption(index + 1) || hasAnswer || roles[index] !== "prose";
    if (options.length > 1 && isQuiz) roles.fill("other", index, end);
  }
}

function roleAmongObjectives(block: Block, text: string, next: Block | undefined): Role {
  if (isItem(block) || block.kind === "table-row" || LABELLED_OBJECTIVE.test(text)) {
    return "objective";
  }
  const leadsIn = /[:：]$/.test(text) || (next !== undefined && isItem(next));
  return leadsIn ? "other" : "objective";
}

function roleIn(section: Section, block: Block, text: string, next: Block | undefined): Role {
  if (section.part === "objectives") {
    const isListed = isItem(block) || block.kind === "table-row" || LABELLED_OBJECTIVE.test(text);
    const isLongProse = /[.!?] \p{Lu}/u.test(text) && !(next && isItem(next));
    if (isListed || !(section.isListed || isLongProse)) {
      section.isListed ||= isListed;
      return roleAmongObjectives(block, text, next);
    }
    section.part = null;
  }
  // A chapter on Git or on water may have "References" or "Sources" for its subject.
  const isEntry = block.kind !== "paragraph" || ENTRY.test(text) || !/[.!?\]]$/.test(text);
  if ((section.part === "references" && isEntry) || HEADLESS_ENTRY.test(text)) return "reference";
  if (section.part === "apparatus") return "other";
  const isExercise = section.part === "quiz" || PRACTICE.test(text) || CAPTION.test(text);
  return isExercise ? "exercise" : "prose";
}

/** One role for each block. */
export function rolesOf(document: Document, markup: Markup): Role[] {
  const { blocks } = document;
  const texts = blocks.map((block) => blockText(document, block));
  const parts = partsOfHeadings(document);
  let section: Section = { part: null, isListed: false };
  let isInPractice = false;

  const roles = blocks.map((block, index): Role => {
    const text = texts[index] ?? "";
    const next = blocks[index + 1];
    if (!isItem(block)) isInPractice = PRACTICE.test(text);
    if (block.kind === "heading") {
      section = { part: parts.get(index) ?? null, isListed: false };
      return "other";
    }
    const isWordless = block.kind === "code" || markup.headerRows.has(index);
    if (isWordless || markup.noteOfBlock.has(index)) return "other";
    // Many chapters have a plain line where a heading would be.
    const label = block.kind === "paragraph" && !/[.!?]$/.test(text) ? partOpenedBy(text) : null;
    const leadsToList = next !== undefined && isItem(next);
    const lastSentence = text.slice(text.lastIndexOf(". ") + 1);
    if (label === "objectives" || (leadsToList && announcesLearning(lastSentence))) {
      section = { part: "objectives", isListed: false };
      if (label !== null) return "other";
      return lastSentence === text ? "other" : "prose";
    }
    if (label === "references") section = { part: label, isListed: false };
    if (label !== null) return "other";
    return isInPractice ? "exercise" : roleIn(section, block, text, next);
  });
  markQuizzes(document, texts, roles);
  return roles;
}
