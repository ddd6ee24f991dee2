// A model's reason is shown to people, who take what stands in quotation marks for a true quote.
import { markedPhrases, type MarkedPhrase } from "@/lib/formats/distillate/marked-phrases";
import { applySplices } from "@/lib/formats/distillate/splice";
import { cellText } from "@/lib/formats/lists/table";
import { findPhrase, type SearchableText } from "@/lib/text/search";

const IN_PLACE_OF_A_QUOTE = "[quote not found]";
/** American usage puts the sentence's own comma or full stop inside the marks. */
const OUTER_PUNCTUATION = /^[\s.…]+|[\s.,;:…]+$/g;

export interface CheckedProse {
  /** On one line, without the quotes that were not found. */
  text: string;
  dropped: string[];
}

/** Looks for each phrase in quotation marks in the texts that the model could have quoted. */
export function checkQuotedProse(prose: string, quotable: SearchableText[]): CheckedProse {
  const line = cellText(prose);
  const wordsOf = ({ span }: MarkedPhrase): string => line.slice(...span);
  const absent = markedPhrases(line).filter((phrase) => {
    const words = wordsOf(phrase).replaceAll("`", "").replace(OUTER_PUNCTUATION, "");
    return words !== "" && !quotable.some((text) => findPhrase(text, words, { limit: 1 }).length);
  });
  const splices = absent.map(({ markedSpan }) => ({ span: markedSpan, text: IN_PLACE_OF_A_QUOTE }));
  return { text: applySplices(line, splices), dropped: absent.map(wordsOf) };
}

/** For the model, so that it can put the quote right. */
export function problemWithQuote(words: string): string {
  return `The data does not have these words. Copy them exactly, or do not quote them: ${words}`;
}
