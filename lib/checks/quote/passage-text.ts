import { withoutMasks } from "@/lib/text/emphasis";
import { isCompoundAt, jointAt } from "@/lib/text/hyphenation";
import { afterLineEndHyphen, foldSpace, SPACE } from "@/lib/text/line-breaks";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";

export const OMISSION = " [...] ";

/** Without a hyphen before a space or an unusual character, every line end is just a space. */
const NEEDS_CARE = /-\s|[^\n -~‘’“”]/;

/** The source's words on one line, as a person would type them into a quote. */
export function passageText(source: SearchableText, [start, end]: Span): string {
  const passage = source.text.slice(start, end);
  if (!NEEDS_CARE.test(passage)) return passage.replace(/\s{2,}|[^\S ]/g, " ");
  const oneLine = passage.replace(/[-\u00ad\u2010\u2011]?(?:\s{2,}|[^\S ])/g, (run, at: number) => {
    const hyphen = /^\S/.test(run) ? run.charAt(0) : "";
    if (hyphen && afterLineEndHyphen(passage, at) === at + run.length) {
      const hasWord = (word: string): boolean => hasOnOneLine(source, word);
      return isCompoundAt(passage, [at, at + run.length], hasWord) ? "-" : jointAt(passage, at);
    }
    // Both readings of any other line end would pass, and this is the one a reader expects.
    return hyphen + (foldSpace(passage, at + hyphen.length, at + run.length) === SPACE ? " " : "");
  });
  return withoutMasks(oneLine).replaceAll("\u00ad", "");
}

export function passagesText(source: SearchableText, spans: Span[]): string {
  return spans.map((span) => passageText(source, span)).join(OMISSION);
}

function hasOnOneLine(source: SearchableText, word: string): boolean {
  const places = findPhrase(source, word, { limit: 8 });
  return places.some((span) => !source.text.slice(...span).includes("\n"));
}
