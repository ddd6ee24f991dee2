import { sourceKey } from "@/lib/formats/source-id";
import { codePointSpans } from "@/lib/text/code-points";
import { sentenceSpans } from "@/lib/text/sentences";
import { placesOf } from "../ground";
import type { Passage } from "../judgement";
import type { Source } from "../request";
import type { OutsideQuote } from "./read-output";
import { isMerged } from "./references";

/** What models put between the quotes that they join. */
const JOINT = /\s*(?:\[(?:\.\.\.|…)\]|\.\.\.|…|\n|\s[|/]\s)\s*/;

export interface Located {
  modelText: string;
  place: Passage | undefined;
}

export function isNamedBy({ doc_id: id }: OutsideQuote, source: Source): boolean {
  return sourceKey(source.id) === sourceKey(id);
}

function nearest(places: Passage[], start: number, source: Source): Passage | undefined {
  if (places.length < 2) return places[0];
  const toCodePoints = codePointSpans(source.index.document.text);
  const distance = ({ span }: Passage): number => Math.abs(toCodePoints(span)[0] - start);
  return places.toSorted((one, other) => distance(one) - distance(other))[0];
}

function locate(modelText: string, quote: OutsideQuote, sources: Source[]): Located {
  for (const source of [...sources.filter((each) => isNamedBy(quote, each)), ...sources]) {
    const place = nearest(placesOf(modelText, source), quote.span_start, source);
    if (place) return { modelText, place };
  }
  return { modelText, place: undefined };
}

/** One place, unless the entry is a merged one: its text is then taken apart, and each part sought. */
export function locateQuote(quote: OutsideQuote, sources: Source[]): Located[] {
  const whole = locate(quote.quote_text, quote, sources);
  if (whole.place !== undefined || !isMerged(quote)) return [whole];
  const parts = quote.quote_text
    .split(JOINT)
    .flatMap((part) => sentenceSpans(part).map((span) => part.slice(...span)));
  return parts.length < 2 ? [whole] : parts.map((part) => locate(part, quote, sources));
}
