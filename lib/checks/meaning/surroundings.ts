import { findCues, isListed, opensSentence, positiveOf } from "@/lib/checks/meaning/lexicon";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { shown, warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

/** How far back to look for the line that introduces a list, in blocks. */
const LONGEST_LIST = 50;
/** "Visitors must not:" governs its list. A negation earlier in the line seldom does. */
const LEAD_IN_WORDS = 5;
/** Room for the longest listed rebuttal after "However,". */
const REBUTTAL_LENGTH = 48;

/** What stands round the quote's `sentences`, or closes them, and changes what they say. */
export function surroundingWarnings(document: Document, sentences: Span, quote: Span): Warning[] {
  return [
    ...leadInWarnings(document, quote[0]),
    ...questionWarnings(document, sentences, quote),
    ...rebuttalWarnings(document, sentences),
  ];
}

/** An item of a list under "Never:" or "If it rains:" does not hold by itself. */
function leadInWarnings(document: Document, offset: number): Warning[] {
  const { text, blocks } = document;
  const index = blockIndexAt(document, offset);
  if (blocks[index]?.kind !== "list-item") return [];
  const earlier = blocks.slice(Math.max(0, index - LONGEST_LIST), index);
  const leadIn = earlier.findLast(({ kind }) => kind !== "list-item")?.span;
  if (!leadIn || text[leadIn[1] - 1] !== ":") return [];

  const leftOut = sentencesAround(document, [leadIn[1] - 1, leadIn[1]]);
  const message = `The quote is from a list that begins ${shown(text, leftOut)}.`;
  const lastClause = text.slice(...leftOut).replace(/^[^]*[,;]/, "");
  if (tokenize(lastClause).slice(-LEAD_IN_WORDS).some(negatesList)) {
    return [warning("negation-left-out", message, leftOut)];
  }
  const words = tokenize(text, leftOut);
  const isConditional = findCues(words, ["listConditions"]).some((cue) =>
    opensSentence(words, cue),
  );
  return isConditional ? [warning("condition-left-out", message, leftOut)] : [];
}

function negatesList({ key }: Token): boolean {
  return isListed("listNegations", key) || positiveOf(key) !== key;
}

/** Cut from the middle of "Is it true that the wall has moved?", the words read as a statement. */
function questionWarnings(document: Document, sentences: Span, quote: Span): Warning[] {
  const { text } = document;
  const rest = text.slice(quote[1], sentences[1]);
  if (!/^[^,;:—]*\?\W*$/.test(rest)) return [];
  const question = sentencesAround(document, [quote[1] - 1, quote[1]]);
  const opening = text.slice(question[0], quote[0]);
  if (!/\w[^,;:—"“]*$/.test(opening)) return [];
  const message = `The source asks this and does not state it: ${shown(text, question)}`;
  return [warning("hedge-left-out", message, question)];
}

/** "Whistling raises the wind. This is a myth." */
function rebuttalWarnings(document: Document, sentences: Span): Warning[] {
  const { text, blocks } = document;
  const end = sentences[1];
  const blockEnd = blocks[blockIndexAt(document, end - 1)]?.span[1] ?? end;
  const words = tokenize(text, [end, Math.min(blockEnd, end + REBUTTAL_LENGTH)]);
  if (!findCues(words, ["rebuttals"]).some((cue) => opensSentence(words, cue))) return [];
  const { start } = itemAt(words, 0);
  const rebuttal = sentencesAround(document, [start, start + 1]);
  const message = `The source goes on to deny this: ${shown(text, rebuttal)}.`;
  return [warning("belief-as-fact", message, rebuttal)];
}
