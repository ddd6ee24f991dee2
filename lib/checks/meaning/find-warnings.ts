import { bracketWarnings, insertedNegation, negates } from "@/lib/checks/meaning/brackets";
import { cutNumberWarnings } from "@/lib/checks/meaning/cut-numbers";
import { findOmissions, type Omission } from "@/lib/checks/meaning/left-out";
import { isListed, positiveOf } from "@/lib/checks/meaning/lexicon";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { shown, warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { coveringSpan, overlaps, type Span, trimSpan } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

/** How far back to look for the line that introduces a list, in blocks. */
const LONGEST_LIST = 50;
/** "Visitors must not:" governs its list. A negation earlier in the line seldom does. */
const LEAD_IN_WORDS = 5;

/**
 * Ways in which a quote that is in the source may still misrepresent it, one of each kind.
 * `insertions[i]` is the bracketed text before `spans[i]`, and one more follows the last span.
 */
export function findWarnings(document: Document, spans: Span[], insertions: string[]): Warning[] {
  const warnings = [
    ...edgeWarnings(document, coveringSpan(spans), insertions[0] ?? "", insertions.at(-1) ?? ""),
    ...spans
      .slice(1)
      .flatMap(([start], index) =>
        bracketWarnings(document, insertions[index + 1] ?? "", [itemAt(spans, index)[1], start]),
      ),
    ...leadInWarnings(document, itemAt(spans, 0)[0]),
    ...cutNumberWarnings(document.text, coveringSpan(spans)),
    ...struckWarnings(document, spans),
  ];
  return warnings.filter(({ code }, index) => warnings.findIndex((w) => w.code === code) === index);
}

function edgeWarnings(
  document: Document,
  quote: Span,
  leading: string,
  trailing: string,
): Warning[] {
  const { text } = document;
  const omissions = findOmissions(text, sentencesAround(document, quote), quote);
  const isBefore = ({ cue }: Omission): boolean => cue[0] < quote[0];
  const sides = [
    { insertion: leading, omissions: omissions.filter(isBefore) },
    { insertion: trailing, omissions: omissions.filter((omission) => !isBefore(omission)) },
  ];
  return sides.flatMap(({ insertion, omissions: onSide }) => {
    // A bracket at the edge may put back the very words that the quote cut off.
    const isRestored = ({ kind, cue }: Omission): boolean =>
      (kind === "negation" && negates(insertion)) ||
      insertion.toLowerCase().includes(text.slice(...cue).toLowerCase());
    const hasNegation = onSide.some(({ kind }) => kind === "negation");
    return [
      ...(hasNegation || insertion === "" ? [] : insertedNegation(insertion, [])),
      ...onSide
        .filter((omission) => !isRestored(omission))
        .map((omission) => warnOf(text, omission)),
    ];
  });
}

function warnOf(text: string, { kind, cue, leftOut: untrimmed }: Omission): Warning {
  const leftOut = trimSpan(text, untrimmed);
  const [cueWords, words] = [shown(text, cue), shown(text, leftOut)];
  if (kind === "belief") {
    return warning("belief-as-fact", `The source reports this as a belief: ${words}.`, leftOut);
  }
  const where = cueWords === words ? "" : `, in ${words}`;
  return warning(
    `${kind}-left-out`,
    `The quote leaves out the ${kind} ${cueWords}${where}.`,
    leftOut,
  );
}

/** An item of a list under "Never:" says the opposite of what it seems to. */
function leadInWarnings(document: Document, offset: number): Warning[] {
  const { text, blocks } = document;
  const index = blockIndexAt(document, offset);
  if (blocks[index]?.kind !== "list-item") return [];
  const earlier = blocks.slice(Math.max(0, index - LONGEST_LIST), index);
  const leadIn = earlier.findLast(({ kind }) => kind !== "list-item")?.span;
  if (!leadIn || text[leadIn[1] - 1] !== ":") return [];

  const leftOut = sentencesAround(document, [leadIn[1] - 1, leadIn[1]]);
  const lastClause = text.slice(...leftOut).replace(/^[^]*[,;]/, "");
  const words = tokenize(lastClause).slice(-LEAD_IN_WORDS);
  const negatesList = ({ key }: Token): boolean =>
    isListed("listNegations", key) || positiveOf(key) !== key;
  if (!words.some(negatesList)) return [];
  const message = `The quote is from a list that begins ${shown(text, leftOut)}.`;
  return [warning("negation-left-out", message, leftOut)];
}

function struckWarnings({ text, struck = [] }: Document, spans: Span[]): Warning[] {
  const crossedOut = struck.find((span) => spans.some((quoted) => overlaps(span, quoted)));
  if (!crossedOut) return [];
  return [warning("struck-out", `The source crosses out ${shown(text, crossedOut)}.`, null)];
}
