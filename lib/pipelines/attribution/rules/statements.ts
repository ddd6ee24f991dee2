import type { Attribution, Statement } from "@/lib/pipelines/attribution/claim";
import { divide } from "@/lib/pipelines/attribution/divide";
import { LONGEST_ASIDE, spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";

/** About three sentences: as much as a reviewer can judge as one claim. */
const LONGEST_CLAIM = 60;

export const UNMARKED = "No quotation marks show that these are the speaker's own words.";

/** Someone's own words, as one statement or, if they are long, as several. */
export function directQuotes(text: string, span: Span, attribution: Attribution): Statement[] {
  return divide(text, span, LONGEST_CLAIM).map((piece) => ({
    ...attribution,
    type: "direct_quote",
    spans: [piece],
    quoted: [piece],
    reportedBy: null,
  }));
}

/** A closing aside, such as "(so far)", may be what qualifies the claim. */
function withAside(text: string, [start, end]: Span): Span {
  const aside = /^\]|^\s*\([^()]*\)/.exec(text.slice(end, end + LONGEST_ASIDE + 3));
  return [start, end + (aside?.[0].length ?? 0)];
}

export function statementsOf(text: string, parts: Word[][], attribution: Attribution): Statement[] {
  const words = parts.flat();
  const quoted = words.flatMap(({ quotation }) => (quotation ? [quotation.inner] : []));
  const stated = { ...attribution, quoted, reportedBy: null };
  if (quoted.length === words.length) {
    const pieces = quoted.flatMap((span) => directQuotes(text, span, attribution));
    return pieces.length > quoted.length
      ? pieces
      : [{ ...stated, type: "direct_quote", spans: quoted }];
  }
  const spans = parts.map((part) => withAside(text, spanOf(part)));
  if (quoted.length === 0) return [{ ...stated, type: "paraphrase", spans }];

  // A long quotation that a clause leads into keeps only its first piece in that clause.
  const closing = itemAt(words, -1).quotation;
  const [head, ...rest] = closing ? directQuotes(text, closing.inner, attribution) : [];
  if (!head || rest.length === 0) return [{ ...stated, type: "mixed", spans }];
  itemAt(spans, -1)[1] = itemAt(head.quoted, 0)[1];
  return [
    { ...stated, type: "mixed", spans, quoted: [...quoted.slice(0, -1), ...head.quoted] },
    ...rest,
  ];
}
