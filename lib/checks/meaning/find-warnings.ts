import { bracketWarnings, insertedNegation, negates } from "@/lib/checks/meaning/brackets";
import { cutNumberWarnings } from "@/lib/checks/meaning/cut-numbers";
import { findOmissions, type Omission } from "@/lib/checks/meaning/left-out";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { surroundingWarnings } from "@/lib/checks/meaning/surroundings";
import { shown, warning } from "@/lib/checks/meaning/warning";
import type { Warning } from "@/lib/checks/quote/result";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { coveringSpan, overlaps, type Span, trimSpan } from "@/lib/text/span";

/**
 * Ways in which a quote that is in the source may still misrepresent it, one of each kind.
 * `insertions[i]` is the bracketed text before `spans[i]`, and one more follows the last span.
 */
export function findWarnings(document: Document, spans: Span[], insertions: string[]): Warning[] {
  const quote = coveringSpan(spans);
  const sentences = sentencesAround(document, quote);
  const warnings = [
    ...edgeWarnings(document, sentences, quote, insertions[0] ?? "", insertions.at(-1) ?? ""),
    ...spans
      .slice(1)
      .flatMap(([start], index) =>
        bracketWarnings(document, insertions[index + 1] ?? "", [itemAt(spans, index)[1], start]),
      ),
    ...surroundingWarnings(document, sentences, quote),
    ...cutNumberWarnings(document.text, quote),
    ...struckWarnings(document, spans),
  ];
  return warnings.filter(({ code }, index) => warnings.findIndex((w) => w.code === code) === index);
}

function edgeWarnings(
  { text }: Document,
  sentences: Span,
  quote: Span,
  leading: string,
  trailing: string,
): Warning[] {
  const omissions = findOmissions(text, sentences, quote);
  if (omissions.length === 0 && leading === "" && trailing === "") return [];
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

function struckWarnings({ text, struck = [] }: Document, spans: Span[]): Warning[] {
  const crossedOut = struck.find((span) => spans.some((quoted) => overlaps(span, quoted)));
  if (!crossedOut) return [];
  return [warning("struck-out", `The source crosses out ${shown(text, crossedOut)}.`, null)];
}
