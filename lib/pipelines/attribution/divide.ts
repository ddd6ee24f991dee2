import { itemAt } from "@/lib/text/item-at";
import { sentenceSpans } from "@/lib/text/sentences";
import { coveringSpan, type Span } from "@/lib/text/span";
import { countWords, wordSpans } from "@/lib/text/words";

/** Automatic captions have no full stops, so what runs to twice the limit is cut between words. */
function withinReason(text: string, sentence: Span, maxWords: number): Span[] {
  const words = wordSpans(text.slice(...sentence));
  if (words.length <= 2 * maxWords) return [sentence];
  return Array.from({ length: Math.ceil(words.length / maxWords) }, (_, index): Span => {
    const [start, end] = coveringSpan(words.slice(index * maxWords, (index + 1) * maxWords));
    return [sentence[0] + start, sentence[0] + end];
  });
}

/** Runs of whole sentences, each of at most `maxWords` unless one sentence is longer. */
export function divide(text: string, span: Span, maxWords: number): Span[] {
  const pieces: Span[] = [];
  let words = Infinity;
  for (const whole of sentenceSpans(text, span)) {
    for (const sentence of withinReason(text, whole, maxWords)) {
      const count = countWords(text.slice(...sentence));
      words += count;
      if (words <= maxWords) {
        itemAt(pieces, -1)[1] = sentence[1];
      } else {
        pieces.push([...sentence]);
        words = count;
      }
    }
  }
  return pieces;
}
