import { isListed } from "@/lib/checks/meaning/lexicon";
import {
  runsOf,
  spanOfWords,
  type Comparison,
  type Word,
  type Wording,
} from "@/lib/checks/support/comparison";
import { MONTHS } from "@/lib/checks/support/english";
import { isLight } from "@/lib/checks/support/terms";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { ELSEWHERE, finding, nowhere, type Finding } from "./concern";
import { hasTerm, initialsOf } from "./source-facts";

/** Words that start with as many letters alike are one name, as "Europe" and "European" are. */
const SHARED_START = 5;
const BEFORE_AN_OPENING = /[.!?:•\n]|\s[-–—]\s/;
const AFTER_AN_AUTHOR = /^ (?:et al\b|\(\d{4}\)|and colleagues\b)/;

/** Any word may have a capital where a sentence opens, so there it takes another sign of a name. */
export function isName({ text, words }: Wording, word: Word, at: number): boolean {
  if (word.terms.length === 0 || !/^\p{L}/u.test(word.text)) return false;
  if (/^\p{L}+\p{Lu}/u.test(word.text)) return true;
  if (!/^\p{Lu}/u.test(word.text)) return false;
  const previous = words[at - 1];
  if (previous && !BEFORE_AN_OPENING.test(text.slice(previous.end, word.start))) return true;
  if (isListed("commonOpeners", word.key) || word.terms.every(isLight)) return false;
  const after = text.slice(word.end, word.end + 20);
  return (
    AFTER_AN_AUTHOR.test(after) ||
    (/^ \p{Lu}\p{Ll}/u.test(after) && !/(?:ing|ed|ly)$/.test(word.key))
  );
}

function isMonth({ key }: Word): boolean {
  return MONTHS.includes(key);
}

/** "WHO" for the World Health Organization or the other way about, or "TechWeek" for Tech Week. */
function isShortened(name: Word[], document: Document): boolean {
  const { text } = itemAt(name, 0);
  if (name.length === 1) return /^\p{Lu}{2,}$/u.test(text) && initialsOf(document).includes(text);
  if (document.text.includes(name.map((word) => word.text).join(""))) return true;
  const initials = name.map(({ key }) => key.charAt(0)).join("");
  return hasTerm(document, initials) && document.text.includes(initials.toUpperCase());
}

/** The names, months among them, that the evidence lacks. */
export function nameFindings({ claim, evidenceTerms, documents }: Comparison): Finding[] {
  const starts = new Set([...evidenceTerms].map((term) => term.slice(0, SHARED_START)));
  const isShown = (term: string): boolean => starts.has(term.slice(0, SHARED_START));
  const isInSource = (term: string): boolean =>
    isShown(term) || documents.some((document) => hasTerm(document, term));

  const names = runsOf(
    claim,
    (word, at) => isName(claim, word, at),
    (previous, word) => !isMonth(previous) && !isMonth(word),
  );
  return names.flatMap((name): Finding[] => {
    const lacking = name.filter(({ terms }) => !terms.every(isShown));
    if (lacking.length === 0 || documents.some((document) => isShortened(name, document)))
      return [];
    const kind = name.some(isMonth) ? "number" : "name";
    const absent = lacking.filter(({ terms }) => !terms.every(isInSource));
    if (absent.length === 0) return [finding(kind, claim, spanOfWords(name), ELSEWHERE)];
    // One word, or part of a name, is often only a place or a title that the writer filled in.
    const isSerious = name.length > 1 && absent.length === name.length;
    return [finding(kind, claim, spanOfWords(name), nowhere(isSerious))];
  });
}
