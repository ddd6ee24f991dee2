import { pythonAscii } from "@/lib/checks/quote/python-ascii";
import type { Problem } from "@/lib/checks/quote/result";
import { HOW_TO_RUN_OCR } from "@/lib/documents/pages";
import { foldText } from "@/lib/text/fold";
import { plural } from "@/lib/text/plural";

// The messages that the guide's script also has are its own, letter for letter.

const named = (fragment: string): string => `fragment ${pythonAscii(foldText(fragment))}`;

export function tooLong(words: number, limit: number): Problem {
  return {
    code: "too-long",
    message: `${words} words, over the ${limit}-word limit`,
    explanation: `The quote has ${words} words and the limit is ${limit}. Shorten it.`,
  };
}

export function onlyInsertions(): Problem {
  return {
    code: "only-insertions",
    message: "no text remains outside its bracketed insertion(s)",
    explanation: "The quote has no words outside square brackets. Quote the source's own words.",
  };
}

export function shortFragment(fragment: string, words: number, least: number): Problem {
  return {
    code: "short-fragment",
    message: `${named(fragment)} has ${words} word(s), under ${least}`,
    explanation: `“${fragment}” is only ${plural(words, "word")}, which could match by accident. Quote at least ${least} in a row.`,
  };
}

export function notFound(fragment: string, isWholeQuote: boolean): Problem {
  const subject = isWholeQuote ? "These words are" : `The words “${fragment}” are`;
  return {
    code: "not-found",
    message: `${named(fragment)} not found in the source`,
    explanation: `${subject} not in the source. Use the source's own words, or remove the quote.`,
  };
}

export function bareEllipsis(fragment: string): Problem {
  return {
    code: "bare-ellipsis",
    message: `${named(fragment)} not found in the source: write [...] where words are left out`,
    explanation: "The dots are not the source's own. Write [...] where words are left out.",
  };
}

export function glyphCodes(fragment: string): Problem {
  return {
    code: "glyph-codes",
    message: `${named(fragment)} holds a glyph code or a replacement character`,
    explanation:
      "The quote runs through characters that were lost when the source was converted. Quote other words, or use a better copy of the source.",
  };
}

export function outOfOrder(fragment: string): Problem {
  return {
    code: "out-of-order",
    message: `${named(fragment)} is out of order`,
    explanation: `In the source, “${fragment}” does not come after the words quoted before it. Keep the source's order, or make two quotes.`,
  };
}

/** With no label, it is the whole source that has no text. */
export function cannotCheck(pageLabel: string | null): Problem {
  const place = pageLabel === null ? "the source" : `page ${pageLabel}`;
  return {
    code: "cannot-check",
    message: `cannot be checked, ${place} has no text`,
    explanation: `No text was found for ${place}, so it may be a scan. ${HOW_TO_RUN_OCR} Or check the quote by eye.`,
  };
}

export function unreadableLine(line: number): Problem {
  return {
    code: "unreadable-line",
    message: `line ${line} cannot be read as - "quote" | locator`,
    explanation: `Line ${line} is not in the bank's form, so it was not checked. Write it as - "quote" | locator.`,
  };
}
